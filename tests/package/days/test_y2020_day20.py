"""Repeated edges, overlapping monsters and damaged tiles of 2020/20."""

from random import Random

import pytest

from pasoapaso import InputError, NoSolution, generate, solve
from pasoapaso.catalog import find
from pasoapaso.errors import TooLarge
from pasoapaso.runner import read
from pasoapaso.scenes import grid_text
from pasoapaso.scenes.staging import explain, stage
from pasoapaso.y2020.day20 import naive, solution
from pasoapaso.y2020.day20.generate import cut
from pasoapaso.y2020.day20.monsters import MONSTER
from pasoapaso.y2020.day20.pieces import orientations

PUZZLE = find(2020, 20)
# Puts the day in every test id, for `make test DAY=...`.
pytestmark = pytest.mark.parametrize((), [pytest.param(id=PUZZLE.slug)])
BAY = PUZZLE.examples["bahia"].input


def monster(x, y):
    return {(x + dx, y + dy) for dx, dy in MONSTER}


def sideways(cells):
    return {(y, x) for x, y in cells}


def tiled(cells, seed=0):
    rows = [
        "".join(".#"[(x, y) in cells] for x in range(24)) for y in range(24)
    ]
    return cut(Random(seed), rows, 3)


def written(pictures):
    return "\n\n".join(
        "\n".join([f"Tile {number}:", *picture])
        for number, picture in enumerate(pictures, 2)
    )


def loose(rng, side, size):
    """Tiles cut from noise, so that edges repeat and some are palindromes."""
    width = side * (size - 1) + 1
    rows = ["".join(rng.choices(".#", k=width)) for _ in range(width)]
    starts = range(0, width - 1, size - 1)
    pictures = [
        tuple(row[x : x + size] for row in rows[y : y + size])
        for y in starts
        for x in starts
    ]
    rng.shuffle(pictures)
    return written(rng.choice(orientations(each)) for each in pictures)


def outcome(part, tiles):
    try:
        return part(tiles)
    except NoSolution:
        return None


@pytest.mark.parametrize("seed", range(8))
def test_overlapping_monsters_leave_only_the_planted_waves(seed):
    cells = monster(0, 0) | monster(1, 0) | monster(4, 1) | monster(4, 21)
    assert solve(2020, 20, 2, tiled(cells | {(3, 9), (8, 12)}, seed)) == 2


def test_a_monster_does_not_wrap_round_the_side():
    for x in range(5, 24):
        cells = {(a % 24, b + a // 24) for a, b in monster(x, 5)}
        assert solve(2020, 20, 2, tiled(cells)) == 15


def test_the_orientation_with_most_monsters_wins():
    cells = monster(4, 4) | monster(4, 9) | sideways(monster(2, 0))
    assert solve(2020, 20, 2, tiled(cells)) == 15


def test_orientations_that_tie_and_disagree_have_no_answer():
    across = monster(4, 4) | monster(4, 9)
    down = sideways(monster(2, 0) | monster(3, 0))
    with pytest.raises(NoSolution, match="empatan"):
        solve(2020, 20, 2, tiled(across | down))


def test_repeated_edges_agree_with_trying_everything():
    found = []
    for seed in range(12):
        tiles = read(PUZZLE, loose(Random(seed), 3, 6))
        found.append(outcome(solution.part1, tiles))
        assert found[-1] == outcome(naive.part1, tiles)
    assert any(found)


def test_assemblies_with_different_corners_have_no_answer():
    text = written([["...", "...", "..."]] * 9)
    with pytest.raises(NoSolution, match="varias maneras"):
        solve(2020, 20, 1, text)


def test_endless_assemblies_are_refused():
    with pytest.raises(TooLarge, match="se repiten"):
        solve(2020, 20, 2, written([["...", "...", "..."]] * 25))


@pytest.mark.parametrize("part", [1, 2])
def test_an_input_cut_at_a_square_number_of_tiles_is_not_answered(part):
    text = "\n\n".join(generate(2020, 20).split("\n\n")[:121])
    with pytest.raises(NoSolution, match="de 121"):
        solve(2020, 20, part, text)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (BAY.rsplit("\n\n", 1)[0], "8 piezas"),
        (BAY.split("\n\n")[0], "1 pieza,"),
        (BAY[:-11], "9 filas"),
        (BAY + "\nTile 1:", "0 filas"),
        (BAY + "\n" + BAY, "ya había"),
        (BAY + "\nTile 1:\n...\n...\n...", "mide 3"),
        (BAY.replace("\n\n", "\n"), "línea en blanco"),
    ],
    ids=range(7),
)
def test_damage_is_named(text, cause):
    with pytest.raises(InputError, match=cause):
        solve(2020, 20, 1, text)


def test_the_hunt_counts_down_to_the_answer_and_explains_shared_cells():
    last = stage(PUZZLE, "part2", PUZZLE.pitfalls["solapados"].input, {})[-1]
    assert last.stats == {"Monstruos": 2, "Oleaje": last.answer}
    y, x = divmod(grid_text(last.panels[0]).replace("\n", "").index("@"), 22)
    assert "2 monstruos" in explain(last, 0, x, y).text


@pytest.mark.parametrize("scene", ["part1", "part2"])
@pytest.mark.parametrize("size", [3, 4])
def test_a_scene_keeps_its_panels_so_that_a_phone_shows_no_gap(scene, size):
    frames = stage(PUZZLE, scene, generate(2020, 20, size=size), {})
    assert len({len(frame.panels) for frame in frames}) == 1
