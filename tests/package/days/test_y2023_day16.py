"""The beams: every entry against the program, the components, the scenes."""

from random import Random

import pytest

from pasoapaso import solve
from pasoapaso.catalog import find
from pasoapaso.errors import TooLarge
from pasoapaso.scenes.staging import explain, stage
from pasoapaso.y2023.day16 import program, solution

PUZZLE = find(2023, 16)


@pytest.mark.parametrize("gaps", [0, 3, 10])
def test_every_entry_lights_what_the_program_says(gaps):
    rng = Random(gaps)
    for _ in range(40):
        width, height = rng.randint(1, 7), rng.randint(1, 7)
        symbols = "/\\|-" + "." * gaps
        rows = ["".join(rng.choices(symbols, k=width)) for _ in range(height)]
        cave = solution.parse("\n".join(rows))
        glow = solution.glows(cave)
        ours = [solution.shine(cave, glow, beam) for beam in cave.entries()]
        theirs = [program.lit(rows, beam) for beam in program.entries(rows)]
        assert sorted(map(int.bit_count, ours)) == sorted(theirs)
        assert solution.part1(cave) == theirs[0]


def test_a_component_comes_after_those_it_reaches():
    graph = {1: [2], 2: [3, 1], 3: [4], 4: [3, 4], 5: [4, 2], 6: []}
    groups = [sorted(group) for group in solution.components(graph)]
    assert groups == [[6], [3, 4], [1, 2], [5]]


def test_a_long_chain_of_splitters_needs_no_recursion():
    assert solve(2023, 16, 2, "-" * 3000) == 3000


def test_too_many_boards_are_refused():
    with pytest.raises(TooLarge, match="memoria"):
        solve(2023, 16, 2, "\n".join(["|-" * 150] * 300))


def test_a_crossing_is_explained_and_copied_with_both_headings():
    last = stage(PUZZLE, "part1", PUZZLE.pitfalls["cruce"].input, {})[-1]
    text = explain(last, 0, 2, 2).text
    assert "paso 3 llega un rayo que va hacia la derecha" in text
    assert "paso 7 llega un rayo que va hacia arriba" in text
    beams = last.state().splitlines()[1:]
    assert len(beams) == 8
    assert {"(1, 1, 1, 0)", "(1, 1, 0, -1)"} < set(beams)


def test_the_best_entry_is_named_and_copied():
    last = stage(PUZZLE, "part2", "....\n...|\n....", {})[-1]
    assert "fila 1, hacia la derecha" in last.caption
    assert last.state() == "...#\n####\n...#"
