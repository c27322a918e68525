"""2021/16: planted answers, damaged transmissions and deep nesting."""

from random import Random

import pytest

from pasoapaso import InputError, NoSolution, solve
from pasoapaso.catalog import find
from pasoapaso.errors import TooLarge
from pasoapaso.limits import MAX_DEPTH
from pasoapaso.scenes.staging import explain, stage
from pasoapaso.y2021.day16.generate import hexadecimal, plant

pytestmark = pytest.mark.parametrize(
    "puzzle", [find(2021, 16)], ids=["2021/16"]
)

SEVEN = "001" + "100" + "00111"


def counted(kind, amount):
    return f"001{kind:03b}1{amount:011b}"


def measured(kind, length):
    return f"001{kind:03b}0{length:015b}"


def test_reading_finds_what_the_generator_planted(puzzle):
    for seed, size in enumerate([2, 5, 20, 60, 268] * 6 + [2680]):
        piece = plant(Random(seed), size)
        text = hexadecimal(piece.bits)
        assert solve(2021, 16, 1, text) == piece.versions
        assert solve(2021, 16, 2, text) == piece.value


def test_every_cut_is_noticed_where_it_happens(puzzle):
    text = puzzle.examples["mensaje"].input.strip()
    for length in range(1, len(text)):
        with pytest.raises(InputError, match=f"columna {length}: .*cortado"):
            solve(2021, 16, 1, text[:length])


@pytest.mark.parametrize(
    ("bits", "column", "cause"),
    [
        (SEVEN + "1", 3, "solo puede haber ceros"),
        (SEVEN + "0" * 29 + "1", 11, "solo puede haber ceros"),
        (measured(0, 12) + SEVEN * 2, 9, "se sale de los 12 bits"),
        (counted(0, 1) + counted(2, 0), 5, "ningún paquete"),
        ("0" * 40, 1, "ningún paquete"),
        (counted(0, 1) * 5000 + SEVEN, 451, "anidados"),
    ],
    ids=range(6),
)
def test_a_malformed_transmission_is_located(puzzle, bits, column, cause):
    with pytest.raises(InputError, match=f"columna {column}: .*{cause}"):
        solve(2021, 16, 1, hexadecimal(bits))


def test_padding_may_have_any_length(puzzle):
    assert solve(2021, 16, 2, "30E") == solve(2021, 16, 2, "30E00000") == 7


@pytest.mark.parametrize("amount", [1, 3])
def test_a_comparison_wants_two_values_only_in_part_two(puzzle, amount):
    text = hexadecimal(counted(0, 1) + counted(7, amount) + SEVEN * amount)
    assert solve(2021, 16, 1, text) == 2 + amount
    with pytest.raises(NoSolution, match=f"columna 5 .* tiene {amount}"):
        solve(2021, 16, 2, text)


def test_the_deepest_transmission_is_drawn(puzzle):
    text = hexadecimal(counted(1, 1) * (MAX_DEPTH - 1) + SEVEN)
    assert stage(puzzle, "part1", text, {})[-1].answer == MAX_DEPTH
    assert stage(puzzle, "part2", text, {})[-1].answer == 7


def test_a_huge_literal_is_read_but_not_computed(puzzle):
    text = hexadecimal("011100" + "11111" * 420_000 + "01111")
    assert solve(2021, 16, 1, text) == 3
    with pytest.raises(TooLarge, match="tan larga"):
        solve(2021, 16, 2, text)


def test_a_bit_names_its_field(puzzle):
    frame = stage(puzzle, "part1", puzzle.examples["por-bits"].input, {})[0]
    length = explain(frame, 0, 10, 0)
    assert "«longitud»" in length.text and "22 bits" in length.text
    assert [x for x, _, _ in length.cells] == list(range(7, 22))
    assert "relleno" in explain(frame, 0, 23, 1).text
