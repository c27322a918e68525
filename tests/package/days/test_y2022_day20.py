"""The mixing: batches against single swaps, the drawn ring, and refusals."""

from random import Random

import pytest

from pasoapaso import InputError, generate, solve
from pasoapaso.catalog import find
from pasoapaso.scenes.staging import stage
from pasoapaso.y2022.day20 import program, small, solution

PUZZLE = find(2022, 20)


def swapped(numbers):
    """The ring from its 0, after each move made one swap at a time."""
    length = len(numbers)
    ring = list(range(length))
    for turn, value in enumerate(numbers):
        at = ring.index(turn)
        for _ in range(abs(value)):
            to = (at + (1 if value > 0 else -1)) % length
            ring[at], ring[to], at = ring[to], ring[at], to
        zero = ring.index(numbers.index(0))
        yield [str(numbers[t]) for t in ring[zero:] + ring[:zero]]


def test_every_copied_state_is_what_single_swaps_leave():
    rng = Random(20)
    texts = [small.invent(rng, level) for level in range(1, 11)]
    for text in "0\n5", "1\n-1\n0", *texts:
        frames = [f for f in stage(PUZZLE, "part1", text, {}) if f.stats]
        states = [frame.state().split("\n")[1:] for frame in frames]
        assert states == list(swapped(program.parse(text)))


@pytest.mark.parametrize("size", [254, 255, 256, 511])
def test_no_turn_is_lost_between_batches(size):
    text = generate(2022, 20, size, size)
    expected = program.part2(program.parse(text), 7, 3)
    assert solve(2022, 20, 2, text, key=7, rounds=3) == expected


def test_the_longest_ring_still_fits_in_bytes():
    length = solution.BATCH**2
    assert solution.place(solution.lined_up(length), length - 1) == length - 1
    with pytest.raises(InputError, match="Solo admitimos"):
        solution.parse("0" + "\n1" * length)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("1\n2", "Falta el 0"),
        ("1\n0\n2\n0", "4: .*línea 2"),
        ("0", "está solo"),
    ],
)
def test_it_needs_one_zero_and_company(text, reason):
    with pytest.raises(InputError, match=reason):
        solve(2022, 20, 1, text)
