"""The rope: any length against a search for the nearest cell; the scenes."""

import pytest

from pasoapaso import generate, solve
from pasoapaso.catalog import find
from pasoapaso.errors import TooLarge
from pasoapaso.scenes.staging import explain, stage
from pasoapaso.y2022.day09 import program

PUZZLE = find(2022, 9)
AROUND = [complex(x, y) for x in (-1, 0, 1) for y in (-1, 0, 1)]


def dragged(text, knots):
    """The last rope and the trail. A lagging knot gets as near as it can."""
    rope, trail = [0j] * knots, {0j}
    for step, length in program.parse(text):
        for _ in range(length):
            rope[0] += step
            for at in range(1, knots):
                gap = rope[at - 1] - rope[at]
                if abs(gap) >= 2:
                    rope[at] = rope[at - 1] - min(
                        (gap - d for d in AROUND), key=abs
                    )
            trail.add(rope[-1])
    return rope, trail


@pytest.mark.parametrize("knots", [2, 3, 10, 17])
def test_any_rope_agrees_with_seeking_the_nearest_cell(knots):
    text = generate(2022, 9, seed=knots, size=60)
    assert solve(2022, 9, 2, text, knots=knots) == len(dragged(text, knots)[1])


def test_a_move_too_long_to_walk_is_refused():
    with pytest.raises(TooLarge, match="tantos pasos"):
        solve(2022, 9, 1, "R 999999999999")


def test_a_head_that_never_moves_is_drawn():
    assert stage(PUZZLE, "part2", "R 0", {})[-1].answer == 1


def test_the_copied_state_is_whole_when_the_drawing_is_scaled():
    text = "R 140\nU 9\nL 15"
    frames = stage(PUZZLE, "part2", text, {})
    assert "1:2" in frames[-1].panels[0].title
    knots, cells = (
        [complex(*map(int, line.split(","))) for line in block.split("\n")[1:]]
        for block in frames[-1].state().split("\n\n")
    )
    assert (knots, set(cells)) == dragged(text, 10)
    assert frames[0].state().endswith("cola:\n0,0")


def test_a_cell_says_when_the_tail_gets_there():
    frames = stage(PUZZLE, "part1", "R 4", {})
    assert "estrenará en el paso 3" in explain(frames[0], 0, 3, 1).text
    assert "nunca" in explain(frames[-1], 0, 5, 1).text
