"""2024/10: the farthest summits keep apart, and what the scenes claim."""

import pytest

from pasoapaso import caveats, generate, solve
from pasoapaso.catalog import find
from pasoapaso.scenes.staging import stage
from pasoapaso.y2024.day10 import program

pytestmark = pytest.mark.parametrize(
    "puzzle", [find(2024, 10)], ids=["2024/10"]
)


@pytest.mark.parametrize("margin", [0, 1, 7, 19])
def test_a_crater_reaches_summits_eighteen_cells_apart(puzzle, margin):
    span = range(-9 - margin, 10)
    text = "\n".join(
        "".join("0123456789."[min(abs(x) + abs(y), 10)] for x in span)
        for y in span
    )
    assert solve(2024, 10, 1, text) == 36
    assert solve(2024, 10, 2, text) == 4 * 2**9 - 4


@pytest.mark.parametrize("text", ["567890\n432100", "01234\n56789", "7"])
def test_the_end_of_a_row_does_not_touch_the_next(puzzle, text):
    expected = program.part2(program.parse(text))
    assert solve(2024, 10, 2, text) == expected
    assert stage(puzzle, "part2", text, {})[-1].answer == expected


def test_a_real_size_map_that_lost_a_row_gets_a_warning(puzzle):
    with caveats.collecting() as heard:
        solve(2024, 10, 1, "\n".join(generate(2024, 10).split()[1:]))
    assert "51 filas y 52 columnas" in heard[0]


def test_the_window_shows_every_summit_and_the_state_every_trailhead(puzzle):
    text = generate(2024, 10, size=24)
    heights = program.parse(text)
    heads = program.trailheads(heights)
    scores = [len(set(program.summits(heights, head))) for head in heads]
    frames = stage(puzzle, "part1", text, {})
    assert [frame.panels[0].cells.count(3) for frame in frames] == scores
    assert frames[-1].state().split("\n")[1:] == [
        f"{x},{y}: {score}" for (x, y), score in zip(heads, scores, strict=True)
    ]
