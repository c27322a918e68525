"""The antennas: the definitions, asked of every cell, on maps of any kind."""

from itertools import permutations
from random import Random

import pytest

from pasoapaso import solve
from pasoapaso.catalog import find
from pasoapaso.errors import TooLarge
from pasoapaso.scenes.staging import stage
from pasoapaso.y2024.day08 import program

PUZZLE = find(2024, 8)


def by_definition(text, part):
    city = program.parse(text)
    antennas = [cell for cell in city if city[cell] not in ".#"]
    found = set()
    for a, b in permutations(antennas, 2):
        for x, y in city if city[a] == city[b] else ():
            i, j, u, v = a[0] - x, a[1] - y, b[0] - x, b[1] - y
            is_twice = i * i + j * j == 4 * (u * u + v * v)
            is_outside = i * u + j * v > 0
            if i * v == j * u and (part == 2 or (is_twice and is_outside)):
                found.add((x, y))
    return found


@pytest.mark.parametrize("part", [1, 2])
@pytest.mark.parametrize("size", [(1, 1), (1, 12), (12, 1), (11, 6), (5, 9)])
def test_answer_and_copied_state_follow_the_definition(part, size):
    rng, (width, height) = Random(1), size
    for _ in range(5):
        text = "\n".join(
            "".join(rng.choices("aA0#" + "." * 14, k=width))
            for _ in range(height)
        )
        expected = by_definition(text, part)
        assert solve(2024, 8, part, text) == len(expected)
        last = stage(PUZZLE, f"part{part}", text, {})[-1]
        assert last.answer == len(expected)
        if expected:
            copied = program.parse(last.state().partition("\n")[2])
            assert {cell for cell in copied if copied[cell] == "#"} == expected


@pytest.mark.parametrize("part", [1, 2])
def test_a_map_full_of_one_frequency_is_refused(part):
    with pytest.raises(TooLarge, match="tantas"):
        solve(2024, 8, part, "\n".join(["a" * 140] * 140))
