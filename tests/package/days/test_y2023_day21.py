"""Every method of 2023/21 against plain walking, its refusals and its state."""

from itertools import islice
from random import Random

import pytest

from pasoapaso import InputError, NoSolution, solve
from pasoapaso.catalog import find
from pasoapaso.scenes.staging import stage
from pasoapaso.y2023.day21 import program
from pasoapaso.y2023.day21.census import by_repetition, has_avenues, total
from pasoapaso.y2023.day21.model import parse
from pasoapaso.y2023.day21.solution import new_meter, survey

PUZZLE = find(2023, 21)
# Puts the day in every test id, for `make test DAY=...`.
pytestmark = pytest.mark.parametrize((), [pytest.param(id=PUZZLE.slug)])
ORCHARD = PUZZLE.examples["huerto"].input


def scattered(rng):
    """Odd or even, off centre, and with or without its avenues."""
    width = rng.randint(3, 6)
    height = rng.choice([width, width, width, 4])
    x, y, clear = rng.randrange(width), rng.randrange(height), rng.randrange(3)
    columns, lines = [0, width - 1, x][: 3 * clear // 2 * 2], [0, height - 1, y]
    rows = [
        [
            "."
            if clear and (i in columns or j in lines[: clear + 1])
            else rng.choice("..#")
            for i in range(width)
        ]
        for j in range(height)
    ]
    rows[y][x] = "S"
    return parse("\n".join(map("".join, rows)))


@pytest.mark.parametrize(
    "gardens, far", [(25, 36), pytest.param(150, 70, marks=pytest.mark.slow)]
)
def test_any_garden_agrees_with_walking_the_plane(gardens, far):
    rng, methods = Random(21), set()
    for _ in range(gardens):
        garden = scattered(rng)
        census = survey(garden, far)
        walked = islice(program.totals(garden.rows, endless=True), far + 1)
        assert [total(census, n) for n in range(far + 1)] == [*walked], garden
        if garden.width == len(garden.rows):
            methods.add((has_avenues(garden), bool(+census.wedges)))
    assert methods == {(True, True), (False, True), (False, False)}


def test_both_censuses_agree_far_away():
    garden = parse(ORCHARD.rstrip())
    repeated = by_repetition(garden, 2, new_meter())
    assert total(repeated, 26_501_365) == solve(2023, 21, 2, ORCHARD)
    assert solve(2023, 21, 2, "S", far=10**9) == (10**9 + 1) ** 2


@pytest.mark.parametrize(
    "part, text, error, cause",
    [
        (1, "..\n..", InputError, "Falta la salida"),
        (1, "S.\n.S", InputError, "Línea 2, columna 2: .*se repite"),
        (1, "S#\n#.", NoSolution, "encerrada"),
        (2, "S#\n#.", NoSolution, "encerrada"),
        (2, "S..\n...", InputError, "no es cuadrado.*más corto"),
        (2, "S.#\n#..\n.#.", InputError, "tiene rocas.*más corto"),
    ],
)
def test_a_refusal_gives_its_reason(part, text, error, cause):
    with pytest.raises(error, match=cause):
        solve(2023, 21, part, text)


def test_the_copied_map_marks_where_each_step_can_end():
    rows, plots = ORCHARD.split(), {(4, 4)}
    for frame in stage(PUZZLE, "part1", ORCHARD, {"steps": 7}):
        assert frame.state().split() == [
            "".join("O" if (x, y) in plots else c for x, c in enumerate(row))
            for y, row in enumerate(rows)
        ]
        plots = {
            (i, j)
            for x, y in plots
            for i, j in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1))
            if 0 <= i < 9 and 0 <= j < 9 and rows[j][i] != "#"
        }


def test_the_copied_counts_are_those_of_the_plane():
    state = stage(PUZZLE, "part2", ORCHARD, {"far": 20})[-1].state()
    walked = islice(program.totals(ORCHARD.split(), endless=True), 21)
    assert state.split("\n")[1:] == [f"{n} {t}" for n, t in enumerate(walked)]
