"""2022/01: the podium is the best choice of elves, ties included."""

from itertools import combinations
from random import Random

import pytest

from pasoapaso import InputError, NoSolution, generate, solve
from pasoapaso.catalog import find
from pasoapaso.scenes.staging import stage
from pasoapaso.y2022.day01 import program
from pasoapaso.y2022.day01.generate import as_text

PUZZLE = find(2022, 1)
# Puts the day in every test id, for `make test DAY=...`.
pytestmark = pytest.mark.parametrize((), [pytest.param(id=PUZZLE.slug)])


def test_no_choice_of_elves_beats_the_podium():
    rng = Random(1)
    for places in [*range(1, 8)] * 5:
        bags = [rng.choices(range(4), k=rng.randint(1, 3)) for _ in range(7)]
        most = max(map(sum, combinations(map(sum, bags), places)))
        assert solve(2022, 1, 2, as_text(bags), places=places) == most


def test_too_few_elves_fill_no_podium():
    with pytest.raises(NoSolution, match="solo 2 elfos"):
        solve(2022, 1, 2, "5\n\n7")


@pytest.mark.parametrize(
    "text, cause, line",
    [
        ("1\n2\n\n\n3", "dos líneas en blanco", 4),
        ("1\n\n-2", "el mínimo es 0", 3),
        ("1\n\n2 3", "saltos de línea", 3),
        ("7\n" * 101, "perdido las líneas en blanco", None),
    ],
    ids=["gap", "negative", "joined", "one bag"],
)
def test_refusals(text, cause, line):
    with pytest.raises(InputError, match=cause) as refusal:
        solve(2022, 1, 1, text)
    assert refusal.value.line == line


def test_the_state_has_every_total_so_far():
    text = generate(2022, 1, size=90)
    totals = list(map(sum, program.parse(text)))
    for frame in stage(PUZZLE, "part2", text, {}):
        held = list(map(int, frame.state().split("\n")[1:]))
        assert held == totals[: frame.step]
        assert sum(sorted(held)[-3:]) == frame.stats["Suma del podio"]
