"""2020/09: short lists, the preamble, zeros and repeated values."""

from itertools import product

import pytest

from pasoapaso import InputError, NoSolution, generate, solve
from pasoapaso.catalog import find
from pasoapaso.caveats import collecting
from pasoapaso.scenes.staging import stage
from pasoapaso.y2020.day09 import program, solution

pytestmark = pytest.mark.parametrize("puzzle", [find(2020, 9)], ids=["2020/09"])


@pytest.mark.parametrize("part", [1, 2])
@pytest.mark.parametrize("length", [1, 20, 25, 30])
def test_a_short_list_asks_for_another_preamble(puzzle, part, length):
    text = "\n".join(map(str, range(1, length + 1)))
    with pytest.raises(NoSolution, match=r"otro preámbulo.*«preamble»"):
        solve(2020, 9, part, text)


def test_a_list_cut_before_the_intruder_says_so(puzzle):
    text = "\n".join(generate(2020, 9).split()[:300])
    with pytest.raises(NoSolution, match="cortado"):
        solve(2020, 9, 1, text)


def test_two_equal_values_are_not_a_pair(puzzle):
    assert solve(2020, 9, 1, "4\n4\n8", preamble=2) == 8


def test_negative_numbers_are_refused(puzzle):
    with pytest.raises(InputError, match=r"Línea 2.*mínimo"):
        solve(2020, 9, 2, "4\n-4\n8", preamble=2)


def weakness(module, numbers):
    try:
        return module.part2(list(numbers), preamble=2)
    except NoSolution:
        return None


def weakness_by_trial(numbers):
    threes = zip(numbers, numbers[1:], numbers[2:], strict=False)
    target = next((c for a, b, c in threes if a == b or a + b != c), None)
    runs = (numbers[a:b] for a in range(6) for b in range(a + 2, 7))
    return next((min(r) + max(r) for r in runs if sum(r) == target), None)


def test_the_crawl_misses_no_run_even_with_zeros(puzzle):
    for numbers in product(range(5), repeat=6):
        expected = weakness_by_trial(numbers)
        assert weakness(solution, numbers) == expected, numbers
        if expected is not None:
            assert weakness(program, numbers) == expected, numbers


@pytest.mark.parametrize("preamble", [2, 24, 60, 1000])
def test_scenes_draw_any_preamble(puzzle, preamble):
    text = "1\n" * preamble + "0\n" * 50 + "0"
    for part in 1, 2:
        frames = stage(puzzle, f"part{part}", text, {"preamble": preamble})
        assert frames[-1].answer == 0


def test_another_run_that_fits_is_named(puzzle):
    with collecting() as warnings:
        assert solve(2020, 9, 2, "2\n3\n9\n1\n8\n0", preamble=2) == 9
    assert sum("8 también vale" in warning for warning in warnings) == 1


def test_a_warning_comes_exactly_when_runs_disagree(puzzle):
    for numbers in product(range(4), repeat=6):
        with collecting() as warnings:
            if weakness(solution, numbers) is None:
                continue
        target = solution.part1(list(numbers), preamble=2)
        runs = [numbers[a:b] for a in range(6) for b in range(a + 2, 7)]
        answers = {min(run) + max(run) for run in runs if sum(run) == target}
        assert bool(warnings) == (len(answers) > 1), numbers


def test_examples_and_a_full_size_input_have_one_answer(puzzle):
    with collecting() as warnings:
        solution.part2(solution.parse(generate(2020, 9).strip()))
        for example in puzzle.examples.values():
            numbers = solution.parse(example.input.strip())
            solution.part2(numbers, **example.params or {})
    assert warnings == []
