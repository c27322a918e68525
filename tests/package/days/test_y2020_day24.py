"""Hexagonal tiles: half steps, the floor's margin, and what the scenes draw."""

import pytest

from pasoapaso import InputError, generate, solve
from pasoapaso.catalog import find
from pasoapaso.errors import TooLarge
from pasoapaso.scenes.staging import stage
from pasoapaso.y2020.day24 import program
from pasoapaso.y2020.day24.solution import parse

PUZZLE = find(2020, 24)
PATIO = PUZZLE.examples["patio"].input


@pytest.mark.parametrize(("route", "column"), [("een", 3), ("esnw", 2)])
def test_half_a_step_is_located(route, column):
    with pytest.raises(InputError, match="norte ni al sur") as refusal:
        solve(2020, 24, 1, f"e\n{route}")
    assert (refusal.value.line, refusal.value.column) == (2, column)


def test_a_floor_with_no_black_tile_stays_white():
    assert solve(2020, 24, 2, "e\nnese") == 0


@pytest.mark.parametrize("days", range(5))
def test_the_margin_is_enough_for_any_number_of_days(days):
    for seed in range(20):
        text = generate(2020, 24, seed, 12)
        expected = program.part2(parse(text), days=days)
        assert solve(2020, 24, 2, text, days=days) == expected


def test_a_vast_floor_is_refused_only_in_part_2():
    text = "e" * 20_000 + "\n" + "nw" * 20_000
    assert solve(2020, 24, 1, text) == 2
    with pytest.raises(TooLarge):
        solve(2020, 24, 2, text)


def test_a_long_route_is_drawn_cropped():
    for scene in "part1", "part2":
        last = stage(PUZZLE, scene, "w\n" + "e" * 3000, {})[-1]
        assert last.panels[0].title == "Un trozo del suelo"


def test_each_tile_foretells_the_next_frame():
    frames = stage(PUZZLE, "part2", PATIO, {"days": 5})
    today, tomorrow = (frame.panels[0] for frame in frames[-2:])
    for cell, byte in enumerate(tomorrow.cells):
        text = today.explain(cell % today.width, cell // today.width).text
        assert text.endswith("negra.") == (byte == 2)
