"""2024/20: every pair of cells against the bands, and tracks that fork."""

from itertools import combinations
from random import Random

import pytest

from pasoapaso import InputError, NoSolution, caveats, solve
from pasoapaso.catalog import find
from pasoapaso.errors import TooLarge
from pasoapaso.scenes.staging import stage
from pasoapaso.y2024.day20 import program
from pasoapaso.y2024.day20.generate import generate

pytestmark = pytest.mark.parametrize(
    "puzzle", [find(2024, 20)], ids=["2024/20"]
)

# Off the lattice: S and E touch by a corner, between two walls.
CORNERS = "######\n#...##\n#S#..#\n##E#.#\n##...#\n######"


def every_cheat(text, reach, saving):
    return [
        (a, b)
        for (a, start), (b, end) in combinations(program.parse(text).items(), 2)
        if (length := abs(a[0] - b[0]) + abs(a[1] - b[1])) <= reach
        and end - start - length >= saving
    ]


@pytest.mark.parametrize("reach", [2, 3, 7, 300])
def test_the_count_is_that_of_every_pair(puzzle, reach):
    for text in CORNERS, *(generate(Random(seed), 6) for seed in range(3)):
        for saving in 1, 2, 8, 21:
            found = solve(2024, 20, 2, text, long_saving=saving, reach=reach)
            assert found == len(every_cheat(text, reach, saving))


def test_a_short_cheat_may_cut_a_corner(puzzle):
    assert solve(2024, 20, 1, CORNERS, saving=8) == 1


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("#####\n#S.E#\n##.##\n#####", "Línea 2, columna 3: .*se bifurca"),
        ("#####\n#.SE#\n#####", "Línea 2, columna 3: .*se bifurca"),
        ("#####\n#SE.#\n#####", "Línea 2, columna 3: .*sigue"),
    ],
)
def test_a_second_way_is_refused_where_it_starts(puzzle, text, words):
    with pytest.raises(InputError, match=words):
        solve(2024, 20, 1, text)


def test_a_broken_track_has_no_answer(puzzle):
    with pytest.raises(NoSolution):
        solve(2024, 20, 1, "######\n#S.#E#\n######")


@pytest.mark.parametrize(("part", "name"), [(1, "saving"), (2, "long_saving")])
def test_a_track_too_short_to_save_names_the_parameter(puzzle, part, name):
    with caveats.collecting() as heard:
        assert solve(2024, 20, part, CORNERS) == 0
    assert f"«{name}»" in heard[0]


def test_an_endless_corridor_is_refused_at_once(puzzle):
    wall = "#" * 50_004
    with pytest.raises(TooLarge):
        solve(2024, 20, 1, f"{wall}\n#S{'.' * 50_000}E#\n{wall}")


def test_the_copied_state_lists_every_cheat_from_that_cell(puzzle):
    text = puzzle.examples["circuito"].input
    cheats, track = every_cheat(text, 5, 10), list(program.parse(text))
    frame = stage(puzzle, "part2", text, {"long_saving": 10, "reach": 5})[7]
    heading, *ends = frame.state().split("\n")
    assert ends == [f"{x},{y}" for a, (x, y) in cheats if a == track[7]] != []
    assert f"Van {sum(a in track[:8] for a, _ in cheats)}." in heading
