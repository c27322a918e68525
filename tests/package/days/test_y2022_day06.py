"""2022/06: streaks are the longest windows, and planted markers are found."""

from itertools import product
from random import Random
from string import ascii_lowercase

import pytest

from pasoapaso import InputError, NoSolution, generate, solve
from pasoapaso.catalog import find
from pasoapaso.scenes.staging import stage
from pasoapaso.y2022.day06.generate import plant
from pasoapaso.y2022.day06.scenes import why
from pasoapaso.y2022.day06.solution import streaks

PUZZLE = find(2022, 6)
# Puts the day in every test id, for `make test DAY=...`.
pytestmark = pytest.mark.parametrize((), [pytest.param(id=PUZZLE.slug)])


def longest_ending(text):
    return max(n for n in range(len(text) + 1) if len(set(text[::-1][:n])) == n)


def test_the_streaks_of_every_short_signal():
    for text in map("".join, product("abcd", repeat=5)):
        expected = [longest_ending(text[:end]) for end in range(1, 6)]
        assert list(streaks(text)) == expected


@pytest.mark.parametrize("first, second", [(4, 14), (5, 40), (300, 310)])
def test_markers_are_found_where_planted_even_at_the_ends(first, second):
    for seed in range(5):
        text = plant(Random(seed), first, second, second)
        assert [solve(2022, 6, part, text) for part in (1, 2)] == [
            first,
            second,
        ]


def test_the_whole_alphabet_is_a_marker():
    text = "za" + ascii_lowercase * 2
    assert solve(2022, 6, 2, text, size=26) == 28
    assert why(text, 40)[1] == range(15, 41)


def test_a_signal_with_no_marker_tells_its_best_streak():
    with pytest.raises(NoSolution, match="mejor racha es de 3"):
        solve(2022, 6, 1, "aabcabb")


@pytest.mark.parametrize(
    "text, cause", [("abcd\nefgh", "una sola línea"), ("ab1cd", "«1»")]
)
def test_refusals(text, cause):
    with pytest.raises(InputError, match=cause):
        solve(2022, 6, 1, text)


def test_the_state_has_the_streak_and_every_letter_seen():
    text = generate(2022, 6, size=200)
    for frame in stage(PUZZLE, "part2", text, {}):
        read = text[: frame.step]
        heading, *rows = frame.state().split("\n")
        assert f"«{read[-longest_ending(read) :]}»" in heading
        seen = {letter: str(at) for at, letter in enumerate(read)}
        assert dict(map(str.split, rows)) == seen
