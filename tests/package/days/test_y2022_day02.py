"""2022/02: the arithmetic of the ring gives the game's own rules."""

from itertools import product

import pytest

from pasoapaso import InputError, generate, solve
from pasoapaso.catalog import find
from pasoapaso.scenes.staging import stage

PUZZLE = find(2022, 2)
# Puts the day in every test id, for `make test DAY=...`.
pytestmark = pytest.mark.parametrize((), [pytest.param(id=PUZZLE.slug)])
SHAPES = ["rock", "paper", "scissors"]
WINS = {("paper", "rock"), ("scissors", "paper"), ("rock", "scissors")}


def test_the_nine_rounds_under_both_readings():
    for (left, theirs), (right, ours) in product(
        zip("ABC", SHAPES, strict=True), zip("XYZ", SHAPES, strict=True)
    ):
        goal, prize = "Y", 3
        if ours != theirs:
            goal, prize = ("Z", 6) if (ours, theirs) in WINS else ("X", 0)
        points = SHAPES.index(ours) + 1 + prize
        assert solve(2022, 2, 1, f"{left} {right}") == points
        assert solve(2022, 2, 2, f"{left} {goal}") == points


@pytest.mark.parametrize("line", ["X A", "A", "AX", "A X B Y", "D X"])
def test_a_line_that_is_no_round_is_located(line):
    with pytest.raises(InputError, match="A, B o C") as refusal:
        solve(2022, 2, 1, f"A Y\n{line}\nC Z")
    assert refusal.value.line == 2


@pytest.mark.parametrize("part", [1, 2])
def test_the_state_counts_every_round_so_far(part):
    lines = generate(2022, 2, size=30).splitlines()
    for frame in stage(PUZZLE, f"part{part}", "\n".join(lines), {}):
        total = 0
        for row in frame.state().split("\n")[1:]:
            times, points = map(int, row[5:].split(" × "))
            assert times == lines[: frame.step].count(row[:3])
            total += times * points
        assert total == frame.stats["Total"]
