"""The two shortcuts of 2021/07, against every small row of crabs."""

from itertools import combinations_with_replacement

import pytest

from pasoapaso import InputError, solve
from pasoapaso.catalog import find
from pasoapaso.errors import TooLarge
from pasoapaso.scenes.staging import stage
from pasoapaso.y2021.day07 import naive, solution

PUZZLE = find(2021, 7)
# Puts the day in every test id, for `make test DAY=...`.
pytestmark = pytest.mark.parametrize((), [pytest.param(id=PUZZLE.slug)])


@pytest.mark.parametrize("size", range(1, 7))
def test_every_small_row_agrees_with_trying_all_targets(size):
    for row in combinations_with_replacement(range(8), size):
        crabs = [*row[1::2], *row[::2]]
        assert solution.part1(crabs) == naive.part1(crabs)
        assert solution.part2(crabs) == naive.part2(crabs)


def test_a_very_long_row_is_exact_and_can_be_drawn():
    half = solution.FARTHEST // 2
    text = f"0,{2 * half}"
    assert solve(2021, 7, 1, text) == 2 * half
    assert stage(PUZZLE, "part2", text, {})[-1].answer == half * (half + 1)
    with pytest.raises(TooLarge):
        naive.part1([0, 2 * half])


@pytest.mark.parametrize(
    "text, cause",
    [("1,-1", "mínimo"), ("1,2,", "no hay nada"), ("1,2\n3", "una sola línea")],
)
def test_a_broken_list_is_refused(text, cause):
    with pytest.raises(InputError, match=cause):
        solve(2021, 7, 1, text)
