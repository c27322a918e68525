"""Tied columns, duplicates and unanimous columns of 2021/03."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pasoapaso import InputError, NoSolution, generate, solve
from pasoapaso.catalog import find
from pasoapaso.scenes.staging import explain, stage
from pasoapaso.y2021.day03 import naive, solution

PUZZLE = find(2021, 3)
# Puts the day in every test id, for `make test DAY=...`.
pytestmark = pytest.mark.parametrize((), [pytest.param(id=PUZZLE.slug)])
ELEVEN = PUZZLE.examples["once"].input


def listed(words):
    return words.replace(" ", "\n")


@given(st.lists(st.text("01", min_size=4, max_size=4), min_size=1))
def test_sieving_matches_the_prefix_tree_with_repeats_and_ties(words):
    assert solution.part2(words) == naive.part2(words)


def test_a_tied_column_stops_only_part_one():
    text = listed("101 110 100 011")
    with pytest.raises(NoSolution, match="columna 2"):
        solve(2021, 3, 1, text)
    assert solve(2021, 3, 2, text) == 0b101 * 0b011
    assert "Empate" in stage(PUZZLE, "part1", text, {})[1].caption


def test_a_unanimous_column_loses_the_absent_bit_in_part_one():
    assert solve(2021, 3, 1, listed("100 100 101")) == 0b100 * 0b011


@pytest.mark.parametrize(
    "words, popular, rare",
    [
        ("01 01 01 10 11", 0b01, 0b10),  # Every copy votes.
        ("011 011 100 101 110", 0b101, 0b011),  # Two copies are left.
        ("110 111", 0b111, 0b110),  # Unanimous columns drop nobody.
        ("101", 0b101, 0b101),
    ],
)
def test_odd_lists_have_finalists(words, popular, rare):
    assert solution.finalist(words.split(), popular=True) == popular
    assert solution.finalist(words.split(), popular=False) == rare


@pytest.mark.parametrize(
    "text, line, cause",
    [
        (ELEVEN[:-3], 11, "cortado"),
        (ELEVEN[2:], 1, "cortado"),
        (listed("101 121"), 2, "«2»"),
        ("1" * 101, 1, "100 cifras"),
    ],
)
def test_broken_lists_are_refused(text, line, cause):
    with pytest.raises(InputError, match=cause) as refusal:
        solve(2021, 3, 1, text)
    assert refusal.value.line == line


def test_every_small_size_is_generated_with_distinct_words():
    for size in range(PUZZLE.sizes.min, 70):
        assert len(set(generate(2021, 3, size=size).split())) == size


def test_a_word_says_where_it_falls():
    frame = stage(PUZZLE, "part2", listed("011 100 110"), {})[1]
    stories = [explain(frame, 0, 0, y).text for y in range(3)]
    assert stories[0].startswith("011 cayó en la columna 1: con 1 cero y 2 ")
    assert stories[1].startswith("100 caerá en la columna 2: con 1 cero y 1 ")
    assert stories[2] == "110 pasa todas las cribas."
