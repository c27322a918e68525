"""2020/09: short lists, the preamble, zeros and repeated values."""

from itertools import product

import pytest

from pasoapaso import InputError, NoSolution, generate, solve
from pasoapaso.catalog import find
from pasoapaso.scenes.staging import stage
from pasoapaso.y2020.day09 import naive, solution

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


def test_the_crawl_misses_no_run_even_with_zeros(puzzle):
    for numbers in product(range(5), repeat=6):
        assert weakness(solution, numbers) == weakness(naive, numbers), numbers


@pytest.mark.parametrize("preamble", [2, 24, 60, 1000])
def test_scenes_draw_any_preamble(puzzle, preamble):
    text = "1\n" * preamble + "0\n" * 50 + "0"
    for part in 1, 2:
        frames = stage(puzzle, f"part{part}", text, {"preamble": preamble})
        assert frames[-1].answer == 0
