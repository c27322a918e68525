"""The galaxies: against a map that really grows, and the scenes."""

from itertools import combinations
from random import Random

import pytest

from pasoapaso import InputError, solve
from pasoapaso.catalog import find
from pasoapaso.scenes.staging import explain, stage
from pasoapaso.y2023.day11 import program

PUZZLE = find(2023, 11)


def grown(rows, factor):
    for _ in range(2):
        rows = [r for r in rows for _ in range(1 if "#" in r else factor)]
        rows = list(map("".join, zip(*rows, strict=True)))
    return program.parse("\n".join(rows))


@pytest.mark.parametrize("factor", [1, 2, 7])
def test_the_sum_and_the_copied_places_are_those_of_the_grown_map(factor):
    rng = Random(factor)
    for _ in range(20):
        width, height = rng.randint(1, 9), rng.randint(1, 9)
        rows = ["".join(rng.choices("#.....", k=width)) for _ in range(height)]
        if "#" not in (text := "\n".join(rows)):
            continue
        places = grown(rows, factor)
        pairs = combinations(places, 2)
        expected = sum(abs(a - c) + abs(b - d) for (a, b), (c, d) in pairs)
        assert solve(2023, 11, 2, text, factor=factor) == expected
        last = stage(PUZZLE, "part2", text, {"factor": factor})[-1]
        assert last.state().split("\n")[1:] == list(map(str, places))


def test_an_empty_sky_is_refused():
    with pytest.raises(InputError, match="ninguna galaxia"):
        solve(2023, 11, 1, "...\n...")


def test_a_galaxy_says_where_it_ends_up():
    frame = stage(PUZZLE, "part2", "#...\n...#", {"factor": 10})[0]
    assert explain(frame, 0, 3, 1).text.endswith("de (3,\xa01) a (21,\xa01).")
    assert explain(frame, 0, 1, 1).text == "Un vacío de 10 × 1."


def test_a_huge_sky_is_cropped_and_still_summed_whole():
    text = "#" + "." * 998 + "#"
    last = stage(PUZZLE, "part1", text, {})[-1]
    assert last.answer == 2 * 998 + 1
    assert last.panels[0].width == 200
