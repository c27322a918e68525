"""2025/01: the two divisions against a dial turned click by click."""

from itertools import product

import pytest

from pasoapaso import InputError, solve
from pasoapaso.catalog import find
from pasoapaso.scenes import Point
from pasoapaso.scenes.staging import stage

pytestmark = pytest.mark.parametrize("puzzle", [find(2025, 1)], ids=["2025/01"])

EDGES = [f"{side}{n}" for side in "LR" for n in (0, 1, 49, 50, 51, 100, 250)]


def clicked(turns):
    position, stops, touches = 50, 0, 0
    for turn in turns:
        for _ in range(int(turn[1:])):
            position = (position + (1 if turn[0] == "R" else 99)) % 100
            touches += position == 0
        stops += position == 0
    return stops, touches


def test_every_pair_of_awkward_turns(puzzle):
    for turns in product(EDGES, repeat=2):
        text = "\n".join(turns)
        assert (solve(2025, 1, 1, text), solve(2025, 1, 2, text)) == clicked(
            turns
        )


@pytest.mark.parametrize("line", ["L", "R-5", "F10", "L 5", "25", "R5L5"])
def test_a_damaged_turn_is_located(puzzle, line):
    with pytest.raises(InputError, match="Línea 2"):
        solve(2025, 1, 1, f"R5\n{line}\nL5")


def test_a_turn_of_countless_laps_is_solved_and_drawn(puzzle):
    last = stage(puzzle, "part2", f"L{10**40 + 50}", {})[-1]
    assert last.answer == 10**38 + 1


def test_both_panels_mark_each_zero_that_counts(puzzle):
    for turn in EDGES:
        for scene, zeros in zip(
            ("part1", "part2"), clicked([turn]), strict=True
        ):
            for panel in stage(puzzle, scene, turn, {})[-1].panels:
                dots = [m.role for m in panel.marks if isinstance(m, Point)]
                assert dots.count("active") == zeros


def test_the_state_lists_every_turn_so_far(puzzle):
    last = stage(puzzle, "part2", "L250\nR50\n" * 200, {})[-1]
    assert last.state().split("\n")[1:] == ["L250 0 3", "R50 50 0"] * 200
