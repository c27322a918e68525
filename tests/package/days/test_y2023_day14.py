"""The tilting dish: long leaps, the jump against simulation, and the state."""

from random import Random

import pytest

from pasoapaso import solve
from pasoapaso.catalog import find
from pasoapaso.errors import TooLarge
from pasoapaso.scenes.staging import stage
from pasoapaso.y2023.day14 import program, solution

PUZZLE = find(2023, 14)
TRAY = PUZZLE.examples["bandeja"].input.strip()


def test_leaps_cross_no_stop_and_no_edge_on_long_bare_dishes():
    rng = Random(14)
    for width, height in (1, 90), (90, 1), (3, 85), (85, 4), (30, 30):
        rows = (rng.choices("O.#", (30, 60, 1), k=width) for _ in range(height))
        dish = tuple(map("".join, rows))
        text = "\n".join(dish)
        assert solve(2023, 14, 1, text) == program.part1(dish)
        frames = stage(PUZZLE, "part2", text, {"spins": 1})
        assert frames[-1].state() == "\n".join(program.spin(dish))


def test_the_jump_lands_where_the_simulation_does():
    dish = program.parse(TRAY)
    for spins in range(1, 25):
        dish = program.spin(dish)
        assert solve(2023, 14, 2, TRAY, spins=spins) == program.load(dish)


def test_the_scene_stops_at_the_spins_asked_for():
    for spins in 3, 10, 11:
        assert stage(PUZZLE, "part2", TRAY, {"spins": spins})[-1].step == spins


def test_a_cycle_that_does_not_come_is_refused(monkeypatch):
    monkeypatch.setattr(solution, "PATIENCE", 500)
    with pytest.raises(TooLarge, match="«spins»"):
        solve(2023, 14, 2, TRAY)
