"""2021/01: any window, short lists, and other days' lists of numbers."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pasoapaso import generate
from pasoapaso.catalog import find
from pasoapaso.scenes import Rect
from pasoapaso.scenes.staging import stage
from pasoapaso.y2021.day01 import program, solution

pytestmark = pytest.mark.parametrize("puzzle", [find(2021, 1)], ids=["2021/01"])


@given(depths=st.lists(st.integers(0, 5), min_size=1), window=st.integers(1, 9))
def test_the_ends_decide_as_the_sums_do(puzzle, depths, window):
    starts = range(len(depths) - window + 1)
    expected = program.part1([sum(depths[at : at + window]) for at in starts])
    assert program.part2(depths, window) == expected
    assert solution.part2(depths, window=window) == expected


@pytest.mark.parametrize("window", [1, 2, 29, 30, 100])
def test_scenes_draw_any_window(puzzle, window):
    text = "\n".join(map(str, range(30)))
    frames = stage(puzzle, "part2", text, {"window": window})
    assert frames[-1].answer == max(30 - window, 0)


def test_the_close_up_keeps_its_scale(puzzle):
    text = generate(2021, 1)
    depths, widths, units = solution.parse(text), set(), []
    for frame in stage(puzzle, "part1", text, {}):
        plot = frame.panels[0]
        widths.add(plot.x.high - plot.x.low)
        bars = sorted(
            (mark.y2, depths[round(mark.x1)])
            for mark in plot.marks
            if isinstance(mark, Rect)
        )
        (short, shallow), *_, (long, deep) = bars
        units.append((long - short) / (deep - shallow))
        assert 0 < short < long <= 1
    assert len(widths) == 1
    assert min(units) == pytest.approx(max(units))
