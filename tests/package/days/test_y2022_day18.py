"""2022/18: shells with known areas, far-flung cubes, and the slices drawn."""

from itertools import product
from random import Random

import pytest

from pasoapaso import InputError, solve
from pasoapaso.catalog import find
from pasoapaso.errors import TooLarge
from pasoapaso.scenes.staging import stage
from pasoapaso.y2022.day18 import program
from pasoapaso.y2022.day18.generate import as_text

pytestmark = pytest.mark.parametrize(
    "puzzle", [find(2022, 18)], ids=["2022/18"]
)


def both(cubes):
    return [solve(2022, 18, part, as_text(cubes)) for part in (1, 2)]


def shell(reach):
    cubes = product(range(-reach, reach + 1), repeat=3)
    return {cube for cube in cubes if max(map(abs, cube)) == reach}


def test_a_shell_in_a_shell_is_dry_until_the_outer_one_is_pierced(puzzle):
    outer, lining, inner, core = (6 * side**2 for side in (7, 5, 3, 1))
    cubes = shell(3) | shell(1)
    assert both(cubes) == [outer + lining + inner + core, outer]
    assert both(cubes - {(0, 0, 3)})[1] == outer + lining + inner + 2


def test_distance_costs_nothing(puzzle):
    far = 10**30
    cubes = {*shell(1), (far, -far, 0), (far + 1, -far, 0), (3, 0, 0)}
    assert both(cubes) == [60 + 10 + 6, 54 + 10 + 6]


def test_dropping_empty_layers_changes_no_answer(puzzle):
    for seed in range(12):
        rng = Random(seed)
        axes = [sorted(rng.sample(range(-3, 4), 6)) for _ in "xyz"]
        cubes = {cube for cube in product(*axes) if rng.random() < 0.75}
        assert both(cubes) == [program.part1(cubes), program.part2(cubes)]


@pytest.mark.parametrize("part", [1, 2])
def test_the_numbers_on_a_slice_add_up_to_its_faces(puzzle, part):
    text = puzzle.examples["gota"].input
    for frame in stage(puzzle, f"part{part}", text, {}):
        labels = filter(str.isdigit, frame.panels[-1].labels)
        assert sum(map(int, labels)) == frame.stats["Caras"] > 0


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("1,2,3\n4,5", "Línea 2: .*tres coordenadas"),
        ("1,2,3\n4,5,6\n1,2,3", "Línea 3: .*ya ha salido"),
    ],
)
def test_bad_lines_are_named(puzzle, text, words):
    with pytest.raises(InputError, match=words):
        solve(2022, 18, 1, text)


def test_a_long_diagonal_is_refused(puzzle):
    with pytest.raises(TooLarge, match="dispersos"):
        both([(n, n, n) for n in range(300)])
