"""Odd schools and very long waits of 2021/06."""

import pytest

from pasoapaso import InputError, generate, solve
from pasoapaso.catalog import find
from pasoapaso.errors import TooLarge
from pasoapaso.runner import read
from pasoapaso.scenes.staging import stage
from pasoapaso.scenes.wire import pack
from pasoapaso.y2021.day06 import leaps, naive

PUZZLE = find(2021, 6)
# Puts the day in every test id, for `make test DAY=...`.
pytestmark = pytest.mark.parametrize((), [pytest.param(id=PUZZLE.slug)])


@pytest.mark.parametrize(
    "text, cause",
    [
        ("1,9", "máximo es 8"),
        ("1,-1", "mínimo es 0"),
        ("1,,2", "no hay nada"),
        ("1,2\n3,4", "una sola línea"),
    ],
)
def test_a_broken_list_is_refused(text, cause):
    with pytest.raises(InputError, match=cause):
        solve(2021, 6, 1, text)


@pytest.mark.parametrize("days", [0, 1, 9, 255, 10_000])
def test_long_waits_follow_the_recurrence(days):
    # A fish at 0 is, a day later, one that breeds in 7 days and one in 9.
    family = [1] * 9
    for _ in range(days):
        family.append(family[-7] + family[-9])
    assert solve(2021, 6, 2, "0", days=days) == family[-1]
    assert leaps.part2([0], days=days) == family[-1]


def test_the_longest_wait_can_be_drawn():
    text, days = generate(2021, 6), PUZZLE.params["days"].max
    frames = stage(PUZZLE, "part2", text, {"days": days})
    expected = leaps.part2(read(PUZZLE, text), days=days)
    assert frames[-1].answer == expected
    assert pack(frames)[0]["stats"][-1][-1] == str(expected)


def test_the_list_is_refused_before_it_grows():
    with pytest.raises(TooLarge, match="memoria"):
        naive.part2([1])


def test_a_newborn_points_at_its_parent():
    [frame] = stage(PUZZLE, "diary", "3,0,0", {})
    assert frame.panels[0].explain(4, 1).cells == [(2, 0, "ink")]
