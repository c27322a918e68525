"""2021/17: targets on every side of the origin, and what the map says."""

from itertools import combinations_with_replacement, product

import pytest

from pasoapaso import InputError, NoSolution, solve
from pasoapaso.catalog import find
from pasoapaso.scenes import Path
from pasoapaso.scenes.staging import explain, stage
from pasoapaso.y2021.day17 import naive, program, scenes, solution
from pasoapaso.y2021.day17.solution import FARTHEST, Target

pytestmark = pytest.mark.parametrize(
    "puzzle", [find(2021, 17)], ids=["2021/17"]
)

written = "target area: x={}..{}, y={}..{}".format


def targets(xs, ys):
    spans = (combinations_with_replacement(edges, 2) for edges in (xs, ys))
    return [Target(*across, *up) for across, up in product(*spans)]


def answers(module, target):
    try:
        return module.part1(target), module.part2(target)
    except NoSolution:
        return None


def test_every_small_target_agrees_with_shooting(puzzle):
    xs, ys = [-9, -7, -6, -2, -1, 0, 1, 2, 4, 5, 11, 14], [-6, -2, -1, 0, 1, 5]
    for target in targets(xs, ys):
        assert answers(solution, target) == answers(naive, target), target
        if not target.bottom <= 0 <= target.top:
            assert answers(program, target) == answers(naive, target), target


def test_every_side_is_drawn_within_its_axes(puzzle):
    for target in targets([-8, 0, 7, 9], [-5, 0, 4]):
        if expected := answers(solution, target):
            shots, tallies = [*scenes.part1(target)], [*scenes.part2(target)]
            assert (shots[-1].answer, tallies[-1].answer) == expected
            for plot in [frame.panels[1] for frame in shots + tallies]:
                paths = [mark for mark in plot.marks if isinstance(mark, Path)]
                for x, y in [point for path in paths for point in path.points]:
                    assert plot.x.low - 0.01 < x < plot.x.high + 0.01
                    assert plot.y.low - 0.01 < y < plot.y.high + 0.01


def test_a_level_target_is_finite_only_if_nothing_stops_over_it(puzzle):
    assert solve(2021, 17, 2, written(2, 2, 0, 0)) == 1
    with pytest.raises(NoSolution, match=r"infinitos.*vx = −2"):
        solve(2021, 17, 1, written(-3, -3, 0, 0))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (written(9, 5, -4, -2), "de menor a mayor"),
        (written(5, 9, -2, -4), "de menor a mayor"),
        (written(5, FARTHEST + 1, -4, -2), "no puede pasar"),
        ("target area: x=5..9, y=-4..", "esperaba"),
    ],
)
def test_a_malformed_target_is_refused(puzzle, text, cause):
    with pytest.raises(InputError, match=f"Línea 1.*{cause}"):
        solve(2021, 17, 1, text)


def test_the_farthest_target_obeys_the_formula(puzzle):
    text = written(FARTHEST - 500, FARTHEST, -FARTHEST, -FARTHEST + 9)
    assert solve(2021, 17, 1, text) == FARTHEST * (FARTHEST - 1) // 2


@pytest.mark.parametrize("edges", [(11, 16, -7, -4), (-130, -105, 90, 120)])
def test_a_cell_names_a_velocity_that_does_what_it_says(puzzle, edges):
    frame = stage(puzzle, "part2", written(*edges), {})[-1]
    grid = frame.panels[0]
    for cell in range(0, len(grid.cells), len(grid.cells) // 200):
        text = explain(frame, 0, cell % grid.width, cell // grid.width).text
        speeds = text[5 : text.index(")")].replace("−", "-").split(",")
        hit = program.hits(Target(*edges), *map(int, speeds))
        assert hit == bool(grid.cells[cell]) == ("Acierta" in text)
