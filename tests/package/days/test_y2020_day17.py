"""Conway cubes: any dimension, refusals, and what the scenes claim."""

import re
from itertools import combinations_with_replacement, product

import pytest

from pasoapaso import generate, progress, solve
from pasoapaso.catalog import find
from pasoapaso.errors import TooLarge
from pasoapaso.estimates import foresee
from pasoapaso.race import model_for
from pasoapaso.scenes.staging import stage
from pasoapaso.y2020.day17 import classes, program
from pasoapaso.y2020.day17.atlas import lay_out
from pasoapaso.y2020.day17.solution import parse

PUZZLE = find(2020, 17)
SPROUT = PUZZLE.examples["brote"].input
OBLONG = "#.##.\n.##.#\n"


def scene(text, **params):
    return stage(PUZZLE, "part2", text, params)


def answers(modules, text, **params):
    return {
        PUZZLE.part(2, name)(model_for(PUZZLE, name, text), **params)
        for name in modules
    }


@pytest.mark.parametrize("text", [OBLONG, "#\n#\n#\n#", "#", "..\n.."])
@pytest.mark.parametrize(
    ("dimensions", "cycles"), [(2, 15), (3, 8), (4, 0), (5, 2), (6, 1)]
)
def test_every_approach_agrees_beyond_the_puzzle(text, dimensions, cycles):
    params = {"dimensions": dimensions, "cycles": cycles}
    assert len(answers(PUZZLE.approaches, text, **params)) == 1


@pytest.mark.parametrize(("dimensions", "cycles"), [(4, 16), (5, 7), (7, 3)])
def test_classes_agree_with_the_unfolded_space(dimensions, cycles):
    text = generate(2020, 17)
    params = {"dimensions": dimensions, "cycles": cycles}
    assert len(answers(["space", "classes"], text, **params)) == 1


@pytest.mark.parametrize("dimensions", [2, 7, 16, 20])
def test_a_row_of_three_turns_into_a_column_in_every_near_slice(dimensions):
    alive = solve(2020, 17, 2, "###", dimensions=dimensions, cycles=1)
    assert alive == 3 * 3 ** (dimensions - 2)


@pytest.mark.parametrize("extra", [0, 1, 2, 5, 10])
def test_the_classes_share_out_all_the_slices(extra):
    kinds = list(combinations_with_replacement(range(7), extra))
    assert len(kinds) == classes.how_many(extra + 2, 6)
    assert sum(map(classes.copies, kinds)) == 13**extra


@pytest.mark.parametrize("module", PUZZLE.approaches)
def test_too_much_work_is_refused_before_any_is_done(module):
    reports = []
    seed, params = parse(SPROUT), {"dimensions": 16, "cycles": 20}
    with progress.listening(reports.append), pytest.raises(TooLarge):
        foresee(PUZZLE, 2, seed, params, module)
        PUZZLE.part(2, module)(model_for(PUZZLE, module, SPROUT), **params)
    assert reports == []


@pytest.mark.parametrize("module", ["naive", "mirror", "space", "classes"])
def test_progress_only_moves_forward(module):
    reports = []
    with progress.listening(reports.append):
        PUZZLE.part(1, module)(parse(SPROUT))
    assert reports == sorted(reports)
    assert reports[-1] > 0.5


@pytest.mark.parametrize("dimensions", [2, 3, 4, 5, 6])
def test_each_cell_is_drawn_and_explained_as_the_votes_say(dimensions):
    seed = parse(OBLONG)
    atlas = lay_out(seed, dimensions, 2)
    alive = program.lift(seed.rows, dimensions)
    for frame in scene(OBLONG, dimensions=dimensions, cycles=2):
        votes = program.poll(alive)
        following = program.elect(alive, votes)
        shadows = {cube[:4] for cube in alive}
        grid = frame.panels[0]
        for at in range(0, len(grid.cells), 7):
            row, column = divmod(at, grid.width)
            x, y, place = atlas.cube_at(column, row)
            assert bool(grid.cells[at]) == ((x, y, *place) in shadows)
            text = grid.explain(column, row).text.replace("−", "-")
            cube = tuple(map(int, re.search(r"\((.*?)\)", text)[1].split(",")))
            crowd = int(
                re.search(r"viven? (\d*)", text.split("De sus")[1])[1] or 0
            )
            assert crowd == votes[cube] - (cube in alive)
            lives = text.endswith(("nacerá.", "seguirá vivo."))
            assert lives == (cube in following)
        alive = following


def test_slices_with_a_negative_coordinate_are_dimmed():
    atlas = lay_out(parse("###"), 4, 1)
    grid = scene("###", cycles=1)[-1].panels[0]
    for z, w in product((-1, 0, 1), repeat=2):
        column, row = atlas.cell_of(1, 0, (z, w))
        key = grid.legend[grid.cells[row * grid.width + column]]
        assert key.role == ("plain" if min(z, w) < 0 else "strong")


@pytest.mark.parametrize("dimensions", [2, 3, 4])
def test_the_copied_state_holds_every_live_cube(dimensions):
    for frame in scene(SPROUT, dimensions=dimensions, cycles=8):
        assert frame.state().count("#") == frame.stats["Vivos"]


def test_a_space_too_big_to_draw_is_cropped_and_says_so():
    text = generate(2020, 17, size=26)
    frames = scene(text, cycles=12)
    assert frames[-1].answer == solve(2020, 17, 2, text, cycles=12)
    assert "Solo se dibuja el centro" in frames[-1].caption
    assert len({len(frame.panels[0].cells) for frame in frames}) == 1
