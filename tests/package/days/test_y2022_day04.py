"""2022/04: comparing ends agrees with comparing the sections themselves."""

from itertools import combinations_with_replacement, product

import pytest

from pasoapaso import InputError, generate, solve
from pasoapaso.catalog import find
from pasoapaso.scenes.staging import stage
from pasoapaso.y2022.day04 import program, solution

PUZZLE = find(2022, 4)
# Puts the day in every test id, for `make test DAY=...`.
pytestmark = pytest.mark.parametrize((), [pytest.param(id=PUZZLE.slug)])


def test_every_pair_of_short_spans():
    spans = combinations_with_replacement(range(6), 2)
    for (a, b), (c, d) in product(spans, repeat=2):
        one, other = set(range(a, b + 1)), set(range(c, d + 1))
        for module in program, solution:
            pairs = module.parse(f"{a}-{b},{c}-{d}")
            assert module.part1(pairs) == (one <= other or other <= one)
            assert module.part2(pairs) == bool(one & other)


def test_the_length_of_a_span_costs_nothing():
    assert solve(2022, 4, 1, f"1-{10**30},2-{10**30 - 1}") == 1


@pytest.mark.parametrize(
    "line, cause",
    [
        ("9-3,1-2", "9-3 acaba"),
        ("1-2,45-6", "45-6 acaba"),
        ("1-2", "dos tramos"),
    ],
)
def test_refusals(line, cause):
    with pytest.raises(InputError, match=f"Línea 2: .*{cause}"):
        solve(2022, 4, 1, f"1-2,3-4\n{line}")


@pytest.mark.parametrize("part", [1, 2])
def test_the_state_judges_every_pair_so_far(part):
    lines = generate(2022, 4, size=15).splitlines()
    judged = [
        f"{line} {'sí' if solve(2022, 4, part, line) else 'no'}"
        for line in lines
    ]
    for frame in stage(PUZZLE, f"part{part}", "\n".join(lines), {}):
        assert frame.state().split("\n")[1:] == judged[: frame.step]
