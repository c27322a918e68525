"""2024/01: sorting gives the cheapest pairing, as the article claims."""

from itertools import permutations, product
from random import Random

import pytest

from pasoapaso import InputError, generate, solve
from pasoapaso.catalog import find
from pasoapaso.runner import read
from pasoapaso.scenes.staging import stage
from pasoapaso.y2024.day01 import solution

PUZZLE = find(2024, 1)
# Puts the day in every test id, for `make test DAY=...`.
pytestmark = pytest.mark.parametrize((), [pytest.param(id=PUZZLE.slug)])


def test_both_parts_agree_with_trying_every_pair():
    rng = Random(1)
    for _ in range(100):
        left, right = (rng.choices(range(9), k=5) for _ in range(2))
        assert solution.part1((left, right)) == min(
            sum(abs(a - b) for a, b in zip(left, order, strict=True))
            for order in permutations(right)
        )
        equal = [a for a, b in product(left, right) if a == b]
        assert solution.part2((left, right)) == sum(equal)


@pytest.mark.parametrize("text", ["7 12\n12 9", "7\t12\n12\t9", " 7 12\n12  9"])
def test_any_blanks_separate_the_columns(text):
    assert read(PUZZLE, text) == ([7, 12], [12, 9])


@pytest.mark.parametrize("second", ["5\n6", "5 6 7 8", "5,6", "-5 6"])
def test_a_line_without_two_numbers_is_refused(second):
    with pytest.raises(InputError, match=r"Línea 2.*dos números"):
        solve(2024, 1, 1, f"1 2\n{second}")


def test_the_states_hold_the_whole_lists():
    text = generate(2024, 1, size=300)
    left, right = read(PUZZLE, text)
    wanted = {
        "part1": [sorted(left), sorted(right)],
        "part2": [left, [right.count(number) for number in left]],
    }
    for scene, columns in wanted.items():
        state = stage(PUZZLE, scene, text, {})[1].state()
        assert list(read(PUZZLE, state.split("\n", 1)[1])) == columns
