"""2021/05: slices on narrow maps, crowded cells, and what a cell explains."""

from itertools import product

import pytest

from pasoapaso import InputError, generate, solve
from pasoapaso.catalog import find
from pasoapaso.errors import TooLarge
from pasoapaso.scenes.staging import explain, stage
from pasoapaso.y2021.day05.panels import within
from pasoapaso.y2021.day05.program import walk
from pasoapaso.y2021.day05.solution import Segment, cells

pytestmark = pytest.mark.parametrize("puzzle", [find(2021, 5)], ids=["2021/05"])


def every_segment(width, height):
    for ends in product(range(width), range(height), repeat=2):
        x1, y1, x2, y2 = segment = Segment(*ends)
        if segment.is_straight or abs(x2 - x1) == abs(y2 - y1):
            yield segment


@pytest.mark.parametrize("width", [1, 2, 3, 5])
def test_a_slice_holds_the_cells_of_the_walk(puzzle, width):
    places = [(x, y) for y in range(4) for x in range(width)]
    for segment in every_segment(width, 4):
        assert sorted(places[cells(segment, width)]) == sorted(walk(segment))


def test_clipping_keeps_the_cells_inside(puzzle):
    columns, rows = range(1, 3), range(2, 5)
    for segment in every_segment(6, 6):
        inside = [
            (x, y) for x, y in walk(segment) if x in columns and y in rows
        ]
        assert list(within(segment, columns, rows)) == inside


def test_a_count_past_a_byte_does_not_wrap(puzzle):
    assert solve(2021, 5, 1, "0,0 -> 2,0\n" * 600) == 3


@pytest.mark.parametrize("part", [1, 2])
def test_a_line_cut_into_a_slant_is_refused(puzzle, part):
    with pytest.raises(InputError, match=r"Línea 2.*45 grados"):
        solve(2021, 5, part, "1,1 -> 1,9\n10,532 -> 50,53")


def test_a_huge_map_is_refused(puzzle):
    with pytest.raises(TooLarge, match=r"mapa.*memoria"):
        solve(2021, 5, 1, "0,9000000 -> 9000000,9000000")


@pytest.mark.parametrize("part", [1, 2])
@pytest.mark.parametrize("far", [100_000, 10**30])
@pytest.mark.parametrize("near", ["", "0,0 -> 0,1\n"])
def test_short_segments_cross_however_far_they_are(puzzle, part, far, near):
    text = (
        f"{near}{far},{far} -> {far + 1},{far}\n{far},{far} -> {far},{far + 1}"
    )
    assert solve(2021, 5, part, text) == 1
    assert stage(puzzle, f"part{part}", text, {})[-1].answer == 1


def test_a_cell_names_its_lines_of_the_input(puzzle):
    frames = stage(puzzle, "part1", puzzle.examples["fondo"].input, {})
    assert "líneas 1, 4 y 6" in explain(frames[-1], 0, 8, 2).text
    assert "solo pasa" in explain(frames[1], 0, 8, 2).text
    assert "ningún" in explain(frames[0], 0, 8, 2).text


def test_a_reduced_map_explains_the_count_that_it_shows(puzzle):
    last = stage(puzzle, "magnified", generate(2021, 5, size=200), {})[-1]
    for panel, grid in enumerate(last.panels):
        for times in set(grid.cells) & {2, 3}:
            y, x = divmod(grid.cells.index(times), grid.width)
            assert f"pasan {times} segmentos" in explain(last, panel, x, y).text
    overview, lens = last.panels
    assert max(overview.cells) == max(lens.cells) >= 3
