"""2025/02: the formula against reading digits, and lists that come wrapped."""

from random import Random

import pytest

from pasoapaso import InputError, caveats, solve
from pasoapaso.catalog import find
from pasoapaso.errors import TooLarge
from pasoapaso.runner import read
from pasoapaso.scenes.staging import stage

pytestmark = pytest.mark.parametrize("puzzle", [find(2025, 2)], ids=["2025/02"])


def test_narrow_intervals_agree_with_reading_every_number(puzzle):
    rng = Random(2)
    for size in range(1, 7):
        for copies in [*range(1, 13), 30 // size]:
            middle = int(str(rng.randrange(10**size)) * copies)
            low, high = max(0, middle - rng.randrange(40)), middle + 120
            codes = list(map(str, range(low, high + 1)))
            twice = [s for s in codes if s == s[: len(s) // 2] * 2]
            often = [s for s in codes if s in (s + s)[1:-1]]
            for part, found in (1, twice), (2, often):
                answer = solve(2025, 2, part, f"{low}-{high}")
                assert answer == sum(map(int, found))


@pytest.mark.parametrize(
    "text", ["1-2,30-40,\n5-6", "1-2,\n30-40,5-6", "1-2\n,30-40\n5-6"]
)
def test_lines_may_break_between_intervals(puzzle, text):
    assert read(puzzle, text) == [(1, 2), (30, 40), (5, 6)]


def test_a_break_inside_an_interval_is_refused(puzzle):
    text = "1-2,10-2345,7-8"
    for at in range(text.index("10") + 1, text.index(",7")):
        with pytest.raises(InputError):
            read(puzzle, f"{text[:at]}\n{text[at:]}")


@pytest.mark.parametrize(
    "text", ["1-2,30-40,", "1-2,30-4", "1-2,,3-4", "1-2,3"]
)
def test_a_cut_list_is_refused(puzzle, text):
    with pytest.raises(InputError, match="Línea 1, columna"):
        read(puzzle, text)


def test_overlapping_intervals_get_a_warning(puzzle):
    with caveats.collecting() as heard:
        assert solve(2025, 2, 1, "20-40,1-22") == 11 + 22 + 22 + 33
    assert "se solapan" in heard[0]


def test_a_vast_interval_is_solved_and_drawn(puzzle):
    blocks = sum(
        (10**size + 1) * (10 ** (size - 1) + 10**size - 1) * 9 * 10**size // 20
        for size in range(1, 21)
    )
    text = "1-" + "9" * 40
    assert stage(puzzle, "part1", text, {})[-1].answer == blocks
    with pytest.raises(TooLarge):
        solve(2025, 2, 2, ",".join(["1-" + "9" * 100] * 2100))


def test_the_state_lists_every_interval_so_far(puzzle):
    last = stage(puzzle, "part2", "98-112,12-20", {})[-1]
    assert last.state().split("\n")[1:] == ["98-112 210", "12-20 0"]
