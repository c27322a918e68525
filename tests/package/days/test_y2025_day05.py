"""Sets as the oracle, refusals and the copied state of 2025/05."""

from random import Random

import pytest

from pasoapaso import InputError, generate, solve
from pasoapaso.catalog import find
from pasoapaso.runner import read
from pasoapaso.scenes.staging import stage
from pasoapaso.y2025.day05 import program
from pasoapaso.y2025.day05.generate import as_text

PUZZLE = find(2025, 5)
# Puts the day in every test id, for `make test DAY=...`.
pytestmark = pytest.mark.parametrize((), [pytest.param(id=PUZZLE.slug)])


@pytest.mark.parametrize("offset", [0, 10**90])
def test_crowded_intervals_agree_with_a_set_of_their_numbers(offset):
    rng = Random(5)
    for _ in range(60):
        lows = [offset + rng.randrange(16) for _ in range(rng.randint(1, 10))]
        intervals = [(low, low + rng.randrange(5)) for low in lows]
        covered = {n for low, high in intervals for n in range(low, high + 1)}
        items = [offset + rng.randrange(22) for _ in range(8)]
        text = as_text(intervals, items)
        assert solve(2025, 5, 1, text) == sum(n in covered for n in items)
        assert solve(2025, 5, 2, text) == len(covered)
        assert stage(PUZZLE, "part2", text, {})[-1].answer == len(covered)


@pytest.mark.parametrize(
    "text, cause",
    [
        ("30-4\n\n5", "acaba antes de empezar"),
        ("3-9\n5", "Falta una sección"),
        ("3-9\n4\n\n5", "esperaba un intervalo"),
        ("3-9\n\n4-5", "esperaba un número"),
    ],
)
def test_a_broken_pantry_is_refused(text, cause):
    with pytest.raises(InputError, match=cause):
        solve(2025, 5, 2, text)


def test_the_copied_state_holds_more_than_is_drawn():
    text = generate(2025, 5, size=40)
    intervals, items = read(PUZZLE, text)
    frame = stage(PUZZLE, "part1", text, {})[60]
    fresh = [n for n in items[: frame.step] if program.is_fresh(n, intervals)]
    assert frame.state().split("\n")[1:] == list(map(str, fresh))
    frame = stage(PUZZLE, "part2", text, {})[30]
    blocks = program.merge(sorted(intervals)[: frame.step])
    assert frame.state().split("\n")[1:] == [f"{a}-{b}" for a, b in blocks]
