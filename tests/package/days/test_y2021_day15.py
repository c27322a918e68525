"""2021/15: detours, tilings, and what the scenes claim about the search."""

from itertools import pairwise

import pytest

from pasoapaso import InputError, generate, solve
from pasoapaso.catalog import find
from pasoapaso.errors import TooLarge
from pasoapaso.scenes.staging import stage
from pasoapaso.y2021.day15 import naive, overview, program
from pasoapaso.y2021.day15.solution import unfold
from pasoapaso.y2021.day15.survey import explore, route

pytestmark = pytest.mark.parametrize(
    "puzzle", [find(2021, 15)], ids=["2021/15"]
)


@pytest.mark.parametrize(
    ("height", "width", "tiles"), [(1, 9, 2), (9, 1, 2), (3, 2, 12), (7, 20, 1)]
)
def test_every_cell_gets_the_textbook_total(puzzle, height, width, tiles):
    rows = [row[:width] for row in generate(2021, 15, 3, 20).split()[:height]]
    survey = explore(unfold(rows, tiles))
    found = [(survey.xy(cell), survey.totals[cell]) for cell in survey.order]
    totals = program.dijkstra(naive.chart(rows, tiles))
    assert sorted(found) == sorted(totals.items())


def test_a_route_may_go_left_and_up(puzzle):
    rows = puzzle.examples["serpiente"].input.split()
    turned = ["".join(column) for column in zip(*rows, strict=True)]
    for maze in rows, turned:
        assert solve(2021, 15, 1, "\n".join(maze)) == 25


def test_the_route_is_connected_and_adds_up(puzzle):
    text = generate(2021, 15, size=12)
    cave, totals, _ = explore(unfold(text.split(), 5))
    cells = route(cave, totals, cave.goal)
    assert {abs(b - a) for a, b in pairwise(cells)} == {1, cave.stride}
    assert sum(cave.risks[at] for at in cells[1:]) == solve(2021, 15, 2, text)


def test_a_single_cell_costs_nothing(puzzle):
    assert solve(2021, 15, 1, "7") == 0
    assert stage(puzzle, "part1", "7", {})[-1].answer == 0


def test_a_zero_is_located(puzzle):
    with pytest.raises(InputError, match=r"Línea 2.*«0»"):
        solve(2021, 15, 1, "12\n10")


def test_a_huge_cave_is_refused_before_it_is_built(puzzle):
    with pytest.raises(TooLarge, match="12000 × 12000"):
        solve(2021, 15, 2, ("1" * 1000 + "\n") * 1000, tiles=12)


def test_the_overview_agrees_with_its_explanations(puzzle):
    frames = stage(puzzle, "part1", generate(2021, 15, size=16), {})
    grid = frames[len(frames) // 3].panels[0]
    said = {
        overview.MILD: "ninguna vecina cerrada",
        overview.RISKY: "ninguna vecina cerrada",
        overview.FRONTIER: "En la frontera",
    }
    assert {overview.FRONTIER, overview.BRANCH, *said} < set(grid.cells)
    for at, byte in list(enumerate(grid.cells))[1:]:
        text = grid.explain(at % 16, at // 16).text
        assert said.get(byte, "Cerrada") in text


def test_a_wide_cave_is_drawn_in_blocks(puzzle):
    text = ("123456789" * 57 + "\n") * 4
    last = stage(puzzle, "part1", text, {})[-1]
    grid = last.panels[0]
    assert (grid.width, grid.height) == (171, 2)
    assert last.answer == solve(2021, 15, 1, text)
    assert "Fila 4, columna 513. Cerrada" in grid.explain(170, 1).text
