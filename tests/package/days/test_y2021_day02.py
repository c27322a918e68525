"""2021/02: courses that real inputs never take."""

import pytest

from pasoapaso import InputError, generate, solve
from pasoapaso.catalog import find
from pasoapaso.scenes import Link, Rect
from pasoapaso.scenes.staging import stage

pytestmark = pytest.mark.parametrize("puzzle", [find(2021, 2)], ids=["2021/02"])


@pytest.mark.parametrize(
    ("text", "answers"),
    [
        ("up 2\nforward 3", [-6, -18]),
        ("forward 3\ndown 2", [6, 0]),
        ("down 7", [0, 0]),
        ("forward 0", [0, 0]),
        (f"down {10**99}\nforward {10**99}", [10**198, 10**297]),
    ],
    ids=["above water", "late turn", "no advance", "still", "huge"],
)
def test_odd_courses_are_solved_and_drawn(puzzle, text, answers):
    for part, answer in enumerate(answers, start=1):
        assert solve(2021, 2, part, text) == answer
        assert stage(puzzle, f"part{part}", text, {})[-1].answer == answer


@pytest.mark.parametrize("line", ["forward", "forw", "back 2", "up -1"])
def test_a_bad_command_is_located_where_it_first_appears(puzzle, line):
    with pytest.raises(InputError, match="Línea 2"):
        solve(2021, 2, 1, f"down 1\n{line}\ndown 1\n{line}")


@pytest.mark.parametrize("size", [20, 1000])
def test_the_area_is_the_depth_and_the_arrow_is_the_aim(puzzle, size):
    slopes = 0
    for frame in stage(puzzle, "part2", generate(2021, 2, size=size), {}):
        ramps, stairs = frame.panels
        boxes = [mark for mark in stairs.marks if isinstance(mark, Rect)]
        area = sum((b.x2 - b.x1) * b.y2 for b in boxes if not b.outline)
        assert area == pytest.approx(frame.stats["Profundidad"])
        for link in [mark for mark in ramps.marks if isinstance(mark, Link)]:
            slope = (link.y2 - link.y1) / (link.x2 - link.x1)
            assert slope == pytest.approx(frame.stats["Inclinación"])
            slopes += 1
    assert slopes
