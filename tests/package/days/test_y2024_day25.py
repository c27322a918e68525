"""The sieves of 2024/25, against laying one drawing over another."""

from itertools import combinations, product

import pytest

from pasoapaso import InputError, generate, solve
from pasoapaso.catalog import find
from pasoapaso.scenes.staging import stage
from pasoapaso.y2024.day25 import solution

PUZZLE = find(2024, 25)
# Puts the day in every test id, for `make test DAY=...`.
pytestmark = pytest.mark.parametrize((), [pytest.param(id=PUZZLE.slug)])
LOCK = "#####\n##.##\n.#.#.\n.#...\n.....\n.....\n....."


def test_it_counts_the_drawings_that_share_no_cell():
    text = generate(2024, 25, size=120)
    metal = [
        {at for at, cell in enumerate(drawing) if cell == "#"}
        for drawing in text.split("\n\n")
    ]
    apart = sum(a.isdisjoint(b) for a, b in combinations(metal, 2))
    assert solve(2024, 25, 1, text) == apart > 0


def test_every_lock_against_every_key():
    """In each column, 21 of the 36 pairs of heights fit."""
    every = list(map(list, product(range(6), repeat=5)))
    assert solution.part1((every, every)) == 21**5


def test_with_no_keys_there_are_no_pairs():
    assert stage(PUZZLE, "part1", LOCK, {})[-1].answer == 0


@pytest.mark.parametrize(
    "text, cause",
    [
        (LOCK[:-1] + "#", "columna 5.*no es una cerradura"),
        ("." + LOCK[1:], "columna 1.*no es una cerradura"),
        (LOCK[:-6], "6 filas"),
        (LOCK[:-2], "Línea 7.*5 casillas"),
        (f"{LOCK}\n{LOCK}", "14 filas"),
    ],
)
def test_a_broken_drawing_is_refused(text, cause):
    with pytest.raises(InputError, match=cause):
        solve(2024, 25, 1, text)


def test_the_state_lists_every_lock_even_if_the_table_is_cropped():
    last = stage(PUZZLE, "part1", generate(2024, 25, size=520), {})[-1]
    counts = [int(row.split(": ")[1]) for row in last.state().split("\n")[1:]]
    assert (len(counts), sum(counts)) == (260, last.answer)
