"""The word search: narrow grids, every possible cross, and the copied list."""

from itertools import product
from random import Random

import pytest

from pasoapaso import solve
from pasoapaso.catalog import find
from pasoapaso.scenes.staging import stage
from pasoapaso.y2024.day04 import program, solution

PUZZLE = find(2024, 4)


@pytest.mark.parametrize("width", [1, 2, 3, 4, 9])
def test_no_word_runs_from_one_row_into_the_next(width):
    letters = "".join(Random(width).choices(["XMAS", "SAMX", "M", "S"], k=400))
    rows = [letters[at * width : (at + 1) * width] for at in range(60)]
    text = "\n".join(rows)
    assert solve(2024, 4, 1, text) == program.part1(program.parse(text))
    assert solve(2024, 4, 2, text) == program.part2(program.parse(text))


def test_only_four_sets_of_corners_make_a_cross():
    valid = {
        a + b + c + d
        for a, b, c, d in product("XMAS", repeat=4)
        if solution.part2(solution.parse(f"{a}.{b}\n.A.\n{d}.{c}"))
    }
    assert valid == {"MMSS", "SMMS", "SSMM", "MSSM"}


def test_the_copied_lists_name_every_find():
    text = PUZZLE.examples["sopa"].input
    soup = program.parse(text)
    words, crosses = (
        stage(PUZZLE, part, text, {})[-1].state().split("\n")[1:]
        for part in ("part1", "part2")
    )
    assert sorted(words) == sorted(
        f"{x},{y} {dx},{dy}"
        for (x, y), (dx, dy) in product(soup, program.DIRECTIONS)
        if program.read(soup, x, y, dx, dy, 4) == "XMAS"
    )
    assert crosses == [
        f"{x},{y}" for x, y in soup if program.is_cross(soup, x, y)
    ]
