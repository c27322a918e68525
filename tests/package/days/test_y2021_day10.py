"""2021/10: the lines that real inputs never have."""

from itertools import product

import pytest

from pasoapaso import NoSolution, solve
from pasoapaso.catalog import find
from pasoapaso.errors import TooLarge
from pasoapaso.scenes.staging import stage
from pasoapaso.y2021.day10 import naive, solution

pytestmark = pytest.mark.parametrize(
    "puzzle", [find(2021, 10)], ids=["2021/10"]
)


def middle(module, lines):
    try:
        return module.part2(lines)
    except NoSolution:
        return None


def test_every_short_line_is_judged_as_by_erasing_pairs(puzzle):
    for length in range(1, 7):
        for symbols in product("()<>", repeat=length):
            lines = ["".join(symbols)]
            assert solution.part1(lines) == naive.part1(lines), lines
            assert middle(solution, lines) == middle(naive, lines), lines


def test_a_closer_with_nothing_open_corrupts_the_line(puzzle):
    text = "]((\n()>(\n{"
    assert solve(2021, 10, 1, text) == 57 + 25137
    assert solve(2021, 10, 2, text) == 3


def test_complete_lines_count_in_neither_part(puzzle):
    text = "()\n[<>]{}\n<"
    assert (solve(2021, 10, 1, text), solve(2021, 10, 2, text)) == (0, 4)


@pytest.mark.parametrize(
    ("text", "cause"),
    [("()\n(]", "ninguna línea incompleta"), ("<\n(\n{\n[", "par.* 2 y 3")],
)
def test_a_missing_middle_says_why(puzzle, text, cause):
    with pytest.raises(NoSolution, match=cause):
        solve(2021, 10, 2, text)


def test_a_very_deep_line_is_scored_and_drawn_in_a_window(puzzle):
    text = "<" * 5000 + "()" * 500
    assert stage(puzzle, "part2", text, {})[-1].answer == 5**5000 - 1
    symbols, history, _ = stage(puzzle, "part1", text, {})[-1].panels
    assert len(symbols.cells) < 200 and len(history.marks) < 200


def test_an_ending_too_long_to_score_spares_part_1(puzzle):
    text = "(" * 200_000 + "\n(]"
    assert solve(2021, 10, 1, text) == 57
    with pytest.raises(TooLarge):
        solve(2021, 10, 2, text)


def test_a_symbol_points_at_its_partner(puzzle):
    grid = stage(puzzle, "part1", "[(<>)}", {})[-1].panels[0]
    partners = [[x for x, _, _ in grid.explain(at, 0).cells] for at in range(6)]
    assert partners == [[], [4], [3], [2], [1], [0]]


def test_the_sampled_ranking_still_marks_the_median(puzzle):
    text = "\n".join(["("] * 250 + ["{"] + ["<<"] * 250)
    bars = stage(puzzle, "part2", text, {})[-1].panels[1].marks[:-1]
    (marked,) = [bar for bar in bars if bar.role == "active"]
    assert bars[0].y2 < marked.y2 < bars[-1].y2


def test_two_middle_scores_that_agree_are_the_answer(puzzle):
    text = "(\n[\n[\n<"
    assert solve(2021, 10, 2, text) == naive.part2(text.split()) == 2
    assert stage(puzzle, "part2", text, {})[-1].answer == 2
