"""Shared factors, ties, huge periods and partial notes of 2020/13."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pasoapaso import InputError, NoSolution, solve
from pasoapaso.catalog import find
from pasoapaso.errors import TooLarge
from pasoapaso.scenes.staging import stage
from pasoapaso.y2020.day13.generate import primes
from support.cases import outcome

PUZZLE = find(2020, 13)
# Puts the day in every test id, for `make test DAY=...`.
pytestmark = pytest.mark.parametrize((), [pytest.param(id=PUZZLE.slug)])


@given(st.lists(st.integers(1, 10), min_size=1, max_size=5))
def test_any_periods_match_a_search_of_the_whole_cycle(periods):
    text = "0\n" + ",".join(map(str, periods))
    fitting = (
        time
        for time in range(2520)
        if not any((time + at) % period for at, period in enumerate(periods))
    )
    assert outcome(PUZZLE, 2, text, {}) == str(next(fitting, "NoSolution"))


def test_huge_periods_with_a_shared_factor_are_exact():
    time = 10**45 + 6
    # Both are even, and their least common multiple is past `time`.
    text = f"0\n{time},x,{time + 2}"
    assert solve(2020, 13, 2, text) == time
    assert stage(PUZZLE, "part2", text, {})[-1].answer == time


def test_an_answer_too_long_to_print_is_refused():
    with pytest.raises(TooLarge, match="cifras"):
        solve(2020, 13, 2, ",".join(map(str, primes(2, 11_000))))


def test_the_list_alone_answers_only_part_two():
    assert solve(2020, 13, 2, "5,3,x,x,7") == 80
    with pytest.raises(NoSolution, match="primera línea"):
        solve(2020, 13, 1, "5,3,x,x,7")


def test_a_tie_has_an_answer_only_when_it_does_not_matter():
    with pytest.raises(NoSolution, match="empate"):
        solve(2020, 13, 1, "14\n3,5")
    assert solve(2020, 13, 1, "15\n3,5") == 0
    assert solve(2020, 13, 1, "13\n5,5") == 10


@pytest.mark.parametrize(
    "text, cause",
    [
        ("100", "falta la lista"),
        ("100\nx,x", "ningún autobús"),
        ("100\n7,0", "mayor que 0"),
        ("100\n7,x,", "no hay nada"),
        ("100\n7,x,\n5", "una sola línea"),
    ],
)
def test_broken_notes_are_refused(text, cause):
    with pytest.raises(InputError, match=cause):
        solve(2020, 13, 2, text)


def test_the_scene_shows_why_a_bus_never_fits():
    last = stage(PUZZLE, "part2", "0\n4,6", {})[-1]
    assert last.panels[0].labels[1:8:2] == ["5", "1", "3", "5"]
    assert "nunca" in last.caption


def test_the_scene_mentions_a_list_that_looks_cut():
    assert "cortado" in stage(PUZZLE, "part2", "0\n5,3,x", {})[-1].caption
    assert "cortado" not in stage(PUZZLE, "part2", "0\n5,3", {})[-1].caption
