"""The row as the oracle, long waits and the copied state of 2024/11."""

from collections import Counter

import pytest

from pasoapaso import InputError, solve
from pasoapaso.catalog import find
from pasoapaso.errors import TooLarge
from pasoapaso.scenes.staging import stage
from pasoapaso.scenes.wire import pack
from pasoapaso.y2024.day11 import program

PUZZLE = find(2024, 11)
# Puts the day in every test id, for `make test DAY=...`.
pytestmark = pytest.mark.parametrize((), [pytest.param(id=PUZZLE.slug)])


def blinked(row):
    """The rules by arithmetic, since the solution shares the program's."""
    for stone in row:
        digits = next(n for n in range(1, 200) if stone < 10**n)
        if digits % 2:
            yield stone * 2024 or 1
        else:
            yield from divmod(stone, 10 ** (digits // 2))


@pytest.mark.parametrize(
    "text", ["0", "7 7 1000 7", "9999999 100", "1" + "0" * 99]
)
def test_each_blink_agrees_with_the_whole_row(text):
    row = program.parse(text)
    for frame in stage(PUZZLE, "part1", text, {"blinks": 12}):
        assert solve(2024, 11, 2, text, blinks=frame.step) == len(row)
        written, _, _, *census = frame.state().split("\n")
        assert program.parse(written) == row
        assert census == [f"{s}: {n}" for s, n in sorted(Counter(row).items())]
        row = list(blinked(row))


def test_the_longest_wait_can_be_drawn_and_copied():
    blinks = PUZZLE.params["blinks"].max
    frames = stage(PUZZLE, "part2", "0", {"blinks": blinks})
    _, *census = frames[-1].state().split("\n")
    assert frames[-1].answer == sum(int(line.split()[1]) for line in census)
    assert frames[-1].answer > 10**150 and pack(frames)


@pytest.mark.parametrize(
    "text, cause",
    [
        ("1 -2", "mínimo es 0"),
        ("1,2,3", "espacios"),
        ("1\n2", "una sola línea"),
    ],
)
def test_a_broken_row_is_refused(text, cause):
    with pytest.raises(InputError, match=cause):
        solve(2024, 11, 1, text)


def test_too_many_different_stones_are_refused():
    with pytest.raises(TooLarge, match="Seguir tantas piedras"):
        solve(2024, 11, 2, " ".join(str(10**99 + n) for n in range(3000)))
