"""The mirrors: counting against cleaning each cell, and doubtful patterns."""

from itertools import product
from random import Random

import pytest

from pasoapaso import NoSolution, caveats, solve
from pasoapaso.errors import TooLarge
from pasoapaso.scenes import Grid
from pasoapaso.y2023.day13 import program, scenes, solution


def perfect(rows):
    return {at for at, n in enumerate(solution.survey(rows)) if not n}


def test_one_fault_is_what_cleaning_one_cell_mends():
    rng = Random(13)
    for width, height in product(range(1, 7), repeat=2):
        rows = ["".join(rng.choices(".#", k=width)) for _ in range(height)]
        faults = solution.survey(rows)
        assert faults[: height - 1] == [
            program.mismatches(rows, above) for above in range(1, height)
        ]
        mended = set()
        for x, y in product(range(width), range(height)):
            row = rows[y][:x] + "#."[rows[y][x] == "#"] + rows[y][x + 1 :]
            mended |= perfect([*rows[:y], row, *rows[y + 1 :]])
        assert mended - perfect(rows) == {
            at for at, n in enumerate(faults) if n == 1
        }


def test_several_mirrors_get_a_warning():
    with caveats.collecting() as heard:
        assert solve(2023, 13, 1, "#.\n#.\n\n##\n##") == 200
    assert len(heard) == 1 and "en el dibujo 2," in heard[0]


def test_a_pattern_with_no_mirror_is_named():
    with pytest.raises(NoSolution, match="dibujo 2, hacia la línea 4"):
        solve(2023, 13, 1, "#.\n#.\n\n#.\n.#")


def test_a_wide_pattern_is_cropped_round_its_mirror_or_refused():
    (frame,) = scenes.part1([["#." * 40 + ".#" * 10]])
    (grid,) = frame.panels
    assert isinstance(grid, Grid) and frame.answer == 80
    assert grid.marks[0].x1 < scenes.MOST_SIDE / 2 - 0.5 < grid.marks[0].x2
    with pytest.raises(TooLarge):
        solve(2023, 13, 1, "#\n" * (solution.LONGEST_SIDE + 1))
