"""Numbers and lists as the reader meets them."""

import pytest

from pasoapaso.spanish import (
    FIXED_SPACE,
    count,
    decimal,
    listing,
    number,
    quote,
    signed,
    vector,
)


@pytest.mark.parametrize(
    ("value", "written"),
    [
        (9999, "9999"),
        (10_000, "10 000"),
        (-1_234_567, "−1 234 567"),
        (10**21, "1,00 × 10²¹"),
        (10**30 - 1, "9,99 × 10²⁹"),
        (123 * 10**9000, "1,23 × 10⁹⁰⁰²"),
    ],
    ids=range(6),
)
def test_number(value, written):
    assert number(value) == written.replace(" ", FIXED_SPACE)


def test_decimals_take_a_comma():
    assert decimal(-2.5, 2) == "−2,50"


def test_only_one_is_singular():
    assert [count(n, "vez", "veces") for n in (0, 1)] == ["0 veces", "1 vez"]
    assert count(2, "fila") == "2 filas"


def test_lists_end_with_their_conjunction():
    assert [listing("abc"[:n]) for n in (0, 1, 3)] == ["", "a", "a, b y c"]


def test_long_quotations_are_cut():
    assert quote("x" * 40) == f"«{'x' * 40}»"
    assert quote("x" * 41) == f"«{'x' * 39}…»"


def test_signs_and_vectors():
    assert list(map(signed, [3, 0, -3])) == ["+3", "0", "−3"]
    assert vector([3, -2]) == f"(3,{FIXED_SPACE}−2)"
