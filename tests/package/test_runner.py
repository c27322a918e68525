"""The public API: its arguments, and the place that its errors point to."""

import pytest

from pasoapaso import InputError, NoSolution, generate, solve
from pasoapaso.catalog import find
from pasoapaso.errors import UsageError
from pasoapaso.plugin import answers

ROOM = "LLL\nLLL\nLLL"


def test_a_parameter_replaces_the_puzzles_value():
    assert solve(2020, 11, 1, ROOM) == 4
    assert solve(2020, 11, 1, ROOM, tolerance=9) == 9


@pytest.mark.parametrize("value", [0, 10, 4.0, "4", True, None])
def test_a_parameter_must_be_an_integer_in_range(value):
    with pytest.raises(UsageError, match="entre 1 y 9"):
        solve(2020, 11, 1, ROOM, tolerance=value)


def test_an_unknown_parameter_is_told_the_known_ones():
    with pytest.raises(UsageError, match=r"«steps».*tolerance"):
        solve(2020, 11, 1, ROOM, steps=3)


@pytest.mark.parametrize(
    "which",
    [(1999, 1, 1), (2020, 26, 1), (2020, -1, 1), (2020, 11, 3), (2020, "1", 1)],
)
def test_what_does_not_exist_is_a_usage_error(which):
    with pytest.raises(UsageError):
        solve(*which, ROOM)


def test_a_line_blamed_by_a_part_is_found_in_the_pasted_text(monkeypatch):
    def part1(room, *, tolerance=4):
        raise InputError("no me gusta.", line=2, column=1)

    monkeypatch.setattr(find(2020, 11).module("solution"), "part1", part1)
    with pytest.raises(InputError, match="Línea 4, columna 3"):
        solve(2020, 11, 1, "\n\n  LL\n  LL")


@pytest.mark.parametrize("seed", [-1, 2**32, "1"])
def test_a_seed_must_fit_in_a_link(seed):
    with pytest.raises(UsageError, match="semilla"):
        generate(2020, 11, seed)


def test_the_plugin_keeps_the_part_that_has_an_answer():
    restless = ".LL.\nLLLL\nLLLL\n.LL."
    with pytest.raises(NoSolution):
        solve(2020, 11, 1, restless)
    assert answers(year=2020, day=11, data=restless) == (None, 8)


@pytest.mark.parametrize(("year", "day"), [(1999, 1), (2020, 26)])
def test_the_plugin_has_no_answers_for_a_day_that_we_lack(year, day):
    assert answers(year=year, day=day, data="1") == (None, None)


def test_the_plugin_raises_when_no_part_has_one():
    with pytest.raises(InputError, match="Línea 1"):
        answers(year=2020, day=11, data="L?")
