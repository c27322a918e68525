"""The garden: strips against plots, walked fences, and the map's colours."""

from itertools import product
from random import Random

import pytest

from pasoapaso import generate, solve
from pasoapaso.catalog import find
from pasoapaso.scenes.staging import stage
from pasoapaso.y2024.day12 import fences, program, solution

PUZZLE = find(2024, 12)


def test_every_garden_of_two_plants_on_three_by_three():
    for plants in product("AB", repeat=9):
        rows = ["".join(plants[at : at + 3]) for at in (0, 3, 6)]
        garden = program.parse("\n".join(rows))
        assert solution.part1(rows) == program.part1(garden)
        assert solution.part2(rows) == program.part2(garden)


@pytest.mark.parametrize("size", [(1, 1), (1, 9), (9, 1), (12, 7), (6, 13)])
def test_sides_are_the_turns_of_a_walk_along_every_fence(size):
    rng, (width, height) = Random(1), size
    for _ in range(10):
        rows = ["".join(rng.choices("AAB", k=width)) for _ in range(height)]
        assert solution.part2(rows) == sum(
            len(region) * sum(map(len, fences.loops(region)))
            for region in program.regions(program.parse("\n".join(rows)))
        )


def test_a_long_comb_is_one_region():
    teeth = 2000
    text = "AB" * teeth + "\n" + "AA" * teeth
    assert solve(2024, 12, 2, text) == 3 * teeth * (4 * teeth + 2) + 4 * teeth


def test_plots_share_a_colour_with_a_neighbour_only_within_a_region():
    text = generate(2024, 12, size=26)
    garden = program.parse(text)
    cells = stage(PUZZLE, "part1", text, {})[-1].panels[0].cells
    for (x, y), plant in garden.items():
        for i, j in garden.keys() & program.beside((x, y)):
            is_alike = cells[26 * y + x] == cells[26 * j + i]
            assert is_alike == (garden[i, j] == plant)


def test_the_copied_state_lists_every_region():
    text = PUZZLE.examples["huerto"].input
    garden, expected = program.parse(text), []
    for region in program.regions(garden):
        x, y = min(region, key=lambda cell: cell[::-1])
        sides = program.corners(region)
        expected.append(f"{garden[x, y]} {x},{y} {len(region)} {sides}")
    state = stage(PUZZLE, "part2", text, {})[-1].state()
    assert state.split("\n")[1:] == expected


def test_sewing_ends_on_the_first_regions_measures():
    text = PUZZLE.examples["huerto"].input
    region = next(program.regions(program.parse(text)))
    assert stage(PUZZLE, "sewing", text, {})[-1].caption.endswith(
        f"{program.perimeter(region)} tramos y {program.corners(region)} lados."
    )
