"""2021/09: maps that break the puzzle's promise, and the flood's drawing."""

import pytest

from pasoapaso import NoSolution, generate, solve
from pasoapaso.catalog import find
from pasoapaso.runner import read
from pasoapaso.scenes.staging import stage
from pasoapaso.y2021.day09 import scenes
from pasoapaso.y2021.day09.solution import regions

pytestmark = pytest.mark.parametrize("puzzle", [find(2021, 9)], ids=["2021/09"])

THREE_BASINS = "123912391239"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (THREE_BASINS + "2551", "columna 16, tiene 2 puntos bajos"),
        (THREE_BASINS + "3223", "columna 14, tiene el fondo plano"),
        ("09090211", "columna 5, tiene el fondo plano"),
        ("12921", "hay 2"),
        ("99\n99", "hay 0"),
    ],
)
def test_a_doubtful_podium_is_explained_and_still_drawn(puzzle, text, cause):
    with pytest.raises(NoSolution, match=cause):
        solve(2021, 9, 2, text)
    assert stage(puzzle, "part2", text, {})[-1].answer is None


@pytest.mark.parametrize("odd", ["151", "222", "22"])
def test_an_odd_region_that_cannot_change_the_answer_is_ignored(puzzle, odd):
    assert solve(2021, 9, 2, f"{odd}9{THREE_BASINS}") == 27


def test_a_nine_is_low_only_without_neighbours(puzzle):
    assert [solve(2021, 9, 1, text) for text in ("9", "99")] == [10, 0]


def test_a_basin_deeper_than_any_stack_is_flooded_and_drawn(puzzle):
    text = "1929" + "0" + "8" * 5000
    assert solve(2021, 9, 2, text) == 5001
    assert stage(puzzle, "part2", text, {})[-1].answer == 5001


def test_generated_maps_keep_the_promise(puzzle):
    for seed, size in enumerate([4, 5, 9, 30, 100]):
        found = list(regions(read(puzzle, generate(2021, 9, seed, size))))
        assert len(found) >= 3
        assert {region.lows for region in found} == {1}


def test_the_wet_cells_are_those_that_say_so(puzzle):
    grid = stage(puzzle, "part2", generate(2021, 9, size=26), {})[20].panels[0]
    assert {scenes.DRY, scenes.FILLING, scenes.FRESH} < set(grid.cells)
    for at, byte in enumerate(grid.cells):
        text = grid.explain(at % 26, at // 26).text
        assert ("llegará" in text) == (byte == scenes.DRY)
        assert ("frena el agua" in text) == (byte == scenes.WALL)


def test_a_flat_bottom_that_only_ties_for_third_is_ignored(puzzle):
    assert solve(2021, 9, 2, "02119" + "12349" * 3) == 64
