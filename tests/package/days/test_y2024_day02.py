"""2024/02: two suspects a direction find all that removing each level does."""

from itertools import accumulate, product

import pytest

from pasoapaso import InputError, solve
from pasoapaso.catalog import find
from pasoapaso.scenes.staging import stage
from pasoapaso.y2024.day02.solution import spare

pytestmark = pytest.mark.parametrize("puzzle", [find(2024, 2)], ids=["2024/02"])


def is_gentle(levels):
    rising = sorted(set(levels))
    return levels in (rising, rising[::-1]) and all(
        rising[at] - rising[at - 1] < 4 for at in range(1, len(rising))
    )


def test_every_short_report_is_mended_if_it_can_be(puzzle):
    for length in range(5):
        for jumps in product([-4, -3, -1, 0, 1, 2, 4], repeat=length):
            levels = list(accumulate(jumps, initial=50))
            cures = [
                at
                for at in range(len(levels))
                if is_gentle(levels[:at] + levels[at + 1 :])
            ]
            assert spare(levels) in (cures or [None])


def test_a_long_report_is_judged_whole_and_drawn_at_its_fault(puzzle):
    levels = [*range(3000), 7, *range(3000, 5000)]
    text = "1 9 20\n" + " ".join(map(str, levels))
    last = stage(puzzle, "part2", text, {})[-1]
    assert last.answer == 1
    assert "se arregla sin el 7" in last.caption
    assert last.state().split("\n")[1:] == text.split("\n")[1:]


def test_columns_may_be_aligned(puzzle):
    assert solve(2024, 2, 1, "8   9  10\n21\t20\t18\n5   5   6") == 2


@pytest.mark.parametrize("line", ["1,2,3", "1 2 x", "1 2.5 4", "3 -1 2"])
def test_a_damaged_report_is_located(puzzle, line):
    with pytest.raises(InputError, match="Línea 2"):
        solve(2024, 2, 1, f"1 2 3\n{line}")
