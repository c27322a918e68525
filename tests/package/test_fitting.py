"""What makes texts, lists, numbers and long runs fit a scene."""

import pytest

from pasoapaso.scenes import budget, number_label
from pasoapaso.spanish import first_few, shorten


@pytest.mark.parametrize(
    ("size", "frames"), [(1, 300), (100_000, 60), (10**9, 4)]
)
def test_bigger_grids_get_fewer_frames(size, frames):
    assert budget(300, size) == frames


def test_a_budget_can_have_its_own_total():
    assert budget(300, 10, total=500) == 50


def test_a_shortened_text_fits_with_its_ellipsis():
    assert shorten("cueva", 5) == "cueva"
    assert shorten("cuevas", 5) == "cuev…"


def test_items_past_the_first_few_are_counted():
    assert first_few("abc", 3) == "a, b y c"
    assert first_few("abcde", 3) == "a, b, c y 2 más"


def test_a_long_number_keeps_its_first_digits():
    assert number_label(99_999) == "99999"
    assert number_label(100_000) == "100…"
    assert number_label(1_234_567, room=7) == "1234567"
    assert number_label(987 * 10**5000) == "987…"
