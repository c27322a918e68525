"""2022/22: every net folds, in any orientation, and nothing else does."""

from functools import cache
from math import dist
from random import Random

import pytest

from pasoapaso import InputError, NoSolution, caveats, generate, solve
from pasoapaso.catalog import find
from pasoapaso.errors import TooLarge
from pasoapaso.runner import read
from pasoapaso.scenes import Area
from pasoapaso.scenes.staging import stage
from pasoapaso.y2022.day22 import program, solution
from pasoapaso.y2022.day22.cube import folded
from pasoapaso.y2022.day22.figures import NETS, folding
from pasoapaso.y2022.day22.generate import board, route

PUZZLE = find(2022, 22)
# Puts the day in every test id, for `make test DAY=...`.
pytestmark = pytest.mark.parametrize((), [pytest.param(id=PUZZLE.slug)])
CUTOUT = PUZZLE.examples["recortable"].input


def spelled(squares):
    xs, ys = zip(*squares, strict=True)
    columns, rows = (range(min(axis), max(axis) + 1) for axis in (xs, ys))
    bands = ("".join(".X"[(x, y) in squares] for x in columns) for y in rows)
    return "/".join(band.rstrip(".") for band in bands)


def squares_of(net):
    bands = enumerate(net.split("/"))
    return {(x, y) for y, b in bands for x, c in enumerate(b) if c == "X"}


@cache
def every_net():
    found = set()
    for squares in map(squares_of, NETS):
        for _ in range(4):
            squares = {(-y, x) for x, y in squares}
            found |= {spelled(squares), spelled({(y, x) for x, y in squares})}
    return sorted(found)


def test_of_all_hexominoes_only_the_nets_fold():
    shapes = {"X"}
    for _ in range(5):
        shapes = {
            spelled(squares | {other})
            for squares in map(squares_of, shapes)
            for other in {
                program.ahead(s, f) for s in squares for f in range(4)
            }
            if other not in squares
        }
    nets = [s for s in shapes if folded(s.replace(".", " ").split("/"))]
    assert (len(shapes), len(nets)) == (216, 64)
    assert sorted(nets) == every_net()


def test_every_net_has_the_geometry_of_a_cube():
    """A lap, a step there and back, and three right angles round a vertex."""
    for net in every_net():
        notes = solution.parse(board(Random(0), net, 2, walls=0) + "\n\n1")
        wrap = solution.cubic(notes)

        def after(pose, orders, notes=notes, wrap=wrap):
            for order in orders:
                pose = solution.obey(notes, wrap, pose, order)
            return pose

        floor = [at for at, symbol in enumerate(notes.cells) if symbol == "."]
        poses = [(at, facing) for at in floor for facing in range(4)]
        assert all(after(p, "8") == p == after(p, "1RR1RR") for p in poses)
        assert sum(after(p, "1R" * 3) == p for p in poses) == 8 * 3


def test_the_program_agrees_on_every_net():
    rng = Random(22)
    for net in every_net():
        drawing = board(rng, net, rng.randint(1, 4), walls=0.1)
        text = f"{drawing}\n\n{route(rng, 25, range(1, 12))}"
        notes = program.parse(text)
        assert solve(2022, 22, 1, text) == program.part1(notes)
        assert solve(2022, 22, 2, text) == program.part2(notes)


@pytest.mark.parametrize(
    "drawing",
    ["......", "...\n...", "..\n..\n  ..", ". .\n...\n .", "...\n..", "." * 24],
)
def test_another_shape_is_walked_with_a_warning_but_not_folded(drawing):
    with caveats.collecting() as warnings:
        assert solve(2022, 22, 1, drawing + "\n\n0R0") == 1005
    assert "seis cuadrados" in warnings[0]
    with pytest.raises(NoSolution, match="seis cuadrados"):
        solve(2022, 22, 2, drawing + "\n\n1")


def test_the_first_rows_lost_indentation_is_put_back():
    with caveats.collecting() as warnings:
        assert read(PUZZLE, CUTOUT.strip()) == read(PUZZLE, CUTOUT)
    assert "4 espacios" in warnings[0]


@pytest.mark.parametrize(
    "text, cause",
    [
        ("##\n..\n\n1", "dónde empezar"),
        ("..\n\n1R10000", "4 cifras"),
        ("..\n\n1R\n2", "una sola línea"),
        ("." * 1001 + "\n\n1", "1000 casillas"),
    ],
    ids=["no start", "far", "wrapped", "wide"],
)
def test_refusals(text, cause):
    with pytest.raises(InputError, match=cause):
        read(PUZZLE, text)


def test_an_endless_walk_is_refused():
    with pytest.raises(TooLarge):
        solve(2022, 22, 1, "..\n\n" + "9999R" * 11_000)


@pytest.mark.parametrize("part", [1, 2])
def test_the_state_is_the_whole_map_with_the_walker_in_place(part):
    text = generate(2022, 22, size=3)
    ground, orders = program.parse(text)
    frames = stage(PUZZLE, f"part{part}", text, {})
    for done, frame in {frame.step: frame for frame in frames}.items():
        heading, *rows = frame.state().split("\n")
        _, row, column, facing = frame.stats.values()
        answer = PUZZLE.part(part, "program")((ground, orders[:done]))
        assert 1000 * row + 4 * column + facing == answer
        assert heading.startswith(f"Fila {row}, columna {column},")
        assert rows[row - 1][column - 1] == ">v<^"[facing]
        bare = "\n".join(rows).translate(str.maketrans(">v<^", "...."))
        assert bare == text.partition("\n\n")[0]


def test_the_folded_cube_hides_the_backs_of_its_far_faces():
    *_, closed = folding(read(PUZZLE, CUTOUT))
    areas = [mark for mark in closed.panels[0].marks if isinstance(mark, Area)]
    # Walls are painted on a face, and are smaller than it.
    faces = [a for a in areas if min(map(dist, a.points, a.points[1:])) > 200]
    assert [face.role for face in faces] == 3 * ["empty"] + 3 * ["muted"]
