"""2023/12: the packed counters and the drawing against trying every filling."""

from itertools import product
from math import comb
from random import Random

import pytest

from pasoapaso import InputError, caveats, solve
from pasoapaso.errors import TooLarge
from pasoapaso.y2023.day12 import program, scenes, solution


def fillings(springs, groups):
    options = (".#" if spring == "?" else spring for spring in springs)
    return [
        row
        for row in map("".join, product(*options))
        if [len(run) for run in row.split(".") if run] == groups
    ]


def test_any_row_possible_or_not():
    rng, seen = Random(0), set()
    for _ in range(300):
        springs = "".join(rng.choices("???#.", k=rng.randint(1, 9)))
        groups = rng.choices([1, 1, 2, 3], k=rng.randint(1, 3))
        seen.add(ways := len(fillings(springs, groups)))
        assert solution.arrangements((springs, groups)) == ways
        assert program.arrangements(springs, groups) == ways
    assert 0 in seen and len(seen) > 8


def test_no_counter_overflows_on_a_row_of_only_doubts():
    row = "?" * 20 + " 1,1,1,1,1,1"
    assert solve(2023, 12, 2, row) == comb(104 - 30 + 1, 30)


@pytest.mark.parametrize("width", [12, 5])
def test_the_shading_counts_the_fillings_even_when_cropped(width):
    row = "????#???.?#?", [2, 3, 2]
    covers = scenes._covers(row, width)
    for x in range(width):
        broken = sum(filled[x] == "#" for filled in fillings(*row))
        assert sum(covers.get((x, y), 0) for y in (1, 2, 3)) == broken


def test_a_wide_row_is_drawn_in_halves_that_lose_no_spring():
    rows = solution.parse("?" * 52 + "# 1")
    first, second = next(scenes.part1(rows)).panels
    assert first.width == second.width == 27
    assert second.explain(25, 1).text.endswith("en 1 de 1 manera.")
    assert "no llega" in second.explain(26, 1).text


def test_an_impossible_row_adds_nothing_and_is_named():
    with caveats.collecting() as heard:
        assert solve(2023, 12, 1, "??? 1\n?? 99999999999999") == 3
    assert "0: 2." in heard[0]


@pytest.mark.parametrize("row", ["??", "?? 0", "?? 1,", "?x 1", "?? 1 1"])
def test_refusals(row):
    with pytest.raises(InputError):
        solve(2023, 12, 1, row)


def test_a_huge_row_is_refused_at_once():
    with pytest.raises(TooLarge):
        solve(2023, 12, 2, "?" * 5000 + " 1,1")
