"""2025/06, where spaces are positions: a paste is read rightly or refused."""

import re
import textwrap
from math import prod
from random import Random

import pytest

from pasoapaso import InputError, caveats, generate, solve
from pasoapaso.catalog import find
from pasoapaso.runner import read
from pasoapaso.scenes.staging import stage

PUZZLE = find(2025, 6)
# Puts the day in every test id, for `make test DAY=...`.
pytestmark = pytest.mark.parametrize((), [pytest.param(id=PUZZLE.slug)])
# Its first problem leans right, so three of its lines are indented.
SHEET = "".join(
    f"{first} {rest}\n"
    for first, rest in zip(
        ["  7", " 58", " 21", "346", "*  "],
        generate(2025, 6, size=60).splitlines(),
        strict=True,
    )
)


def each_line(change):
    return lambda text: "\n".join(map(change, text.splitlines()))


@pytest.mark.parametrize("seed", range(20))
def test_numbers_planted_in_columns_are_read_back(seed):
    """With zeros, any height, wide gaps, and blanks inside a column."""
    rng = Random(seed)
    height = rng.randint(3, 6)
    columns, total = [], 0
    for sign in rng.choices("+*", k=5):
        full, holed = rng.randrange(10**height), rng.randrange(100)
        spaced = (" " * (height - 2)).join(f"{holed:02}")
        columns += f"{full:0{height}}{sign}", spaced + " "
        columns += [" " * (height + 1)] * rng.randint(1, 2)
        total += {"+": sum, "*": prod}[sign]([full, holed])
    text = "\n".join(map("".join, zip(*columns, strict=True)))
    assert solve(2025, 6, 2, text) == total


@pytest.mark.parametrize(
    "change, mended",
    [
        (each_line(str.rstrip), 0),
        (lambda text: textwrap.indent(text, "  "), 0),
        (str.strip, 1),
        (lambda text: textwrap.indent(text, "    ").strip(), 1),
        (lambda text: f"```\n{text.strip()}```", 1),
        (each_line(str.strip), 3),
    ],
)
def test_spaces_lost_at_the_ends_are_put_back(change, mended):
    with caveats.collecting() as warnings:
        assert read(PUZZLE, change(SHEET)) == read(PUZZLE, SHEET)
    assert len(warnings) == mended


@pytest.mark.parametrize(
    "change, cause",
    [
        (lambda text: re.sub(" +", " ", text), "se han quedado en uno"),
        (lambda text: text.replace("    ", "\t"), "tabulador"),
        (lambda text: "  " + text, "perdido o añadido espacios"),
        (lambda text: text[1:], "perdido o añadido espacios"),
        (lambda text: text[20:], "cortado"),
        (lambda text: text[:-20], "cortado"),
        (lambda text: text[: len(text) // 2], "falta la de los signos"),
        (lambda text: text.replace("\n", " "), "juntado"),
        (each_line(lambda line: textwrap.fill(line, 80)), "partido"),
        (lambda text: text * 2, "dos entradas"),
        (lambda _: " 1 2\n 3 4\n+  *", "justo sobre su signo"),
        (lambda _: "1\n  2\n+", "columnas vacías"),
        (lambda _: "1" * 51 + "\n*", "50 cifras"),
    ],
)
def test_other_damage_is_named(change, cause):
    with pytest.raises(InputError, match=cause):
        read(PUZZLE, change(SHEET))


@pytest.mark.parametrize("part", [1, 2])
def test_the_state_lists_every_problem_so_far(part):
    frames = stage(PUZZLE, f"part{part}", SHEET, {})
    for frame in frames[3], frames[-1]:
        rows = [line.split(" = ") for line in frame.state().split("\n")[1:]]
        assert len(rows) == frame.stats["Problema"]
        assert all(eval(left) == int(right) for left, right in rows)
        assert sum(int(right) for _, right in rows) == frame.stats["Total"]
