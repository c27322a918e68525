"""2022/25: numerals in order are the integers in order, negatives included."""

from itertools import product

import pytest

from pasoapaso import InputError, generate, solve
from pasoapaso.catalog import find
from pasoapaso.scenes.staging import stage
from pasoapaso.y2022.day25.program import decode, encode
from pasoapaso.y2022.day25.solution import value

PUZZLE = find(2022, 25)
# Puts the day in every test id, for `make test DAY=...`.
pytestmark = pytest.mark.parametrize((), [pytest.param(id=PUZZLE.slug)])


def test_counting_through_every_numeral_of_four_digits():
    numerals = map("".join, product("=-012", repeat=4))
    for expected, numeral in enumerate(numerals, start=-312):
        assert value(numeral) == decode(numeral) == expected
        assert encode(expected) == (numeral.lstrip("0") or "0")


def test_a_carry_runs_through_a_hundred_digits():
    assert solve(2022, 25, 1, "2" * 100 + "\n1") == "1" + "=" * 100


def test_a_list_and_its_mirror_image_cancel():
    text = generate(2022, 25)
    mirrored = text.translate(str.maketrans("=-12", "21-="))
    assert solve(2022, 25, 1, text + mirrored) == "0"


@pytest.mark.parametrize(
    "text, cause",
    [
        ("12\n13", "«3»"),
        ("1" * 101, "100 cifras"),
        ("1\N{EN DASH}2", "Línea 1"),
    ],
    ids=["digit", "long", "typeset dash"],
)
def test_refusals(text, cause):
    with pytest.raises(InputError, match=cause):
        solve(2022, 25, 1, text)


def test_the_state_always_adds_up():
    numerals = [*generate(2022, 25, size=9).split(), "1=" * 15]
    values = list(map(decode, numerals))
    frames = stage(PUZZLE, "part1", "\n".join(numerals), {})
    states = [frame.state().split("\n")[1:] for frame in frames]
    for done, state in enumerate(states[: len(values)], start=1):
        assert list(map(int, state)) == values[:done]
    for left, tail in states[len(values) :]:
        assert int(left) * 5 ** len(tail) + decode(tail) == sum(values)
    assert states[-1] == ["0", frames[-1].answer]
