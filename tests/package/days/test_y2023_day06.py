"""Brute force, planted roots, refusals and the copied state of 2023/06."""

import pytest

from pasoapaso import InputError, solve
from pasoapaso.catalog import find
from pasoapaso.scenes.staging import stage
from pasoapaso.scenes.wire import pack
from pasoapaso.y2023.day06 import program
from pasoapaso.y2023.day06.solution import ways

PUZZLE = find(2023, 6)
# Puts the day in every test id, for `make test DAY=...`.
pytestmark = pytest.mark.parametrize((), [pytest.param(id=PUZZLE.slug)])


def test_every_short_race_agrees_with_brute_force():
    for time in range(24):
        for record in range(time * time // 4 + 3):
            expected = program.one_by_one(time, record)
            assert ways(time, record) == expected, (time, record)
            assert program.by_halves(time, record) == expected


@pytest.mark.parametrize("time", [10**40, 10**40 + 1])
def test_a_tie_is_told_from_a_win_far_past_floats(time):
    hold = 10**39 + 7
    tie = hold * (time - hold)
    assert ways(time, tie) == time - 2 * hold - 1
    assert ways(time, tie - 1) == time - 2 * hold + 1


@pytest.mark.parametrize(
    "time, record, answer",
    [(0, 0, 0), (2, 0, 1), (500, 10**99, 0), (10**99, 0, 10**99 - 1)],
    ids=["no time", "one way", "hopeless", "huge"],
)
def test_extreme_races_are_drawn(time, record, answer):
    for scene in "part1", "part2":
        frames = stage(PUZZLE, scene, f"Time: {time}\nDistance: {record}", {})
        assert frames[-1].answer == answer and pack(frames)


def test_joining_keeps_a_leading_zero():
    assert solve(2023, 6, 2, "Time: 1 02\nDistance: 0 0") == 101


@pytest.mark.parametrize(
    "text, cause",
    [
        ("Time: 8 9", "Falta la segunda"),
        ("Time: 8 9\nDistance: 5", "1 récord para 2 carreras"),
        ("Distance: 5\nTime: 8", "Línea 1: esperaba «Time:»"),
        ("Time: 8\nDistance: 5\nTime: 8", "Línea 3: esta línea sobra"),
        (f"Time: {'88 ' * 151}\nDistance: 5", "más de 300 cifras"),
    ],
    ids=range(5),
)
def test_a_broken_sheet_is_refused(text, cause):
    with pytest.raises(InputError, match=cause):
        solve(2023, 6, 1, text)


def test_the_copied_holds_straddle_the_record():
    text, race = PUZZLE.examples["estanque"].input, (126890, 2910121700)
    *search, ending = stage(PUZZLE, "part2", text, {})
    for frame in search:
        loser, winner = map(int, frame.state().split("\n")[1:])
        assert program.wins(winner, *race) and not program.wins(loser, *race)
    assert ending.state().split("\n")[1:] == [
        f"{winner}",
        f"{race[0] - winner}",
    ]
    assert stage(PUZZLE, "part1", text, {})[-1].state().endswith("\n5\n23\n37")
