"""The paper rolls: any limit and any order, endless fuses, and the scenes."""

from random import Random

import pytest

from pasoapaso import generate, solve
from pasoapaso.catalog import find
from pasoapaso.errors import TooLarge
from pasoapaso.scenes.staging import stage
from pasoapaso.y2025.day04 import program, solution

PUZZLE = find(2025, 4)


def reachable(rolls, limit):
    return [
        (x, y)
        for x, y in sorted(rolls)
        if sum(max(abs(x - i), abs(y - j)) == 1 for i, j in rolls) < limit
    ]


@pytest.mark.parametrize("limit", range(1, 9))
def test_any_limit_and_shape_agree_with_removing_at_random(limit):
    rng = Random(limit)
    for width, height in (1, 1), (1, 6), (6, 1), (7, 5), (4, 6):
        rows = (rng.choices("@@@@.", k=width) for _ in range(height))
        text = "\n".join(map("".join, rows))
        rolls = program.parse(text)
        first = len(reachable(rolls, limit))
        while free := reachable(rolls, limit):
            rolls.remove(rng.choice(free))
        assert solve(2025, 4, 1, text, limit=limit) == first
        gone = text.count("@") - len(rolls)
        assert solve(2025, 4, 2, text, limit=limit) == gone
        assert program.part2(program.parse(text), limit) == gone


def test_a_fuse_is_followed_until_patience_runs_out(monkeypatch):
    fuse = "\n".join(["@" * 1000] * 2)
    assert stage(PUZZLE, "part2", fuse, {})[-1].answer == 2000
    monkeypatch.setattr(solution, "PATIENCE", 1000)
    with pytest.raises(TooLarge, match="oleadas"):
        solve(2025, 4, 2, fuse)


def test_each_copied_state_is_the_last_without_its_accessible_rolls():
    text = generate(2025, 4, size=10).strip()
    frames = stage(PUZZLE, "part2", text, {})
    assert frames[0].state() == text
    rolls = program.parse(text)
    for frame in frames:
        assert program.parse(frame.state()) == rolls
        rolls -= set(reachable(rolls, 4))


def test_opposite_orders_leave_the_same_twelve_rolls():
    frames = stage(PUZZLE, "orders", PUZZLE.examples["almacen"].input, {})
    assert frames[22].panels[0].cells != frames[22].panels[1].cells
    one, other = frames[-1].panels
    assert one.cells == other.cells and one.cells.count(1) == 12
