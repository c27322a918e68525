"""Known polynomials, broken triangles and the drawn sums of 2023/09."""

from random import Random

import pytest

from pasoapaso import InputError, caveats, solve
from pasoapaso.catalog import find
from pasoapaso.scenes.staging import stage
from pasoapaso.y2023.day09.generate import as_text

PUZZLE = find(2023, 9)
# Puts the day in every test id, for `make test DAY=...`.
pytestmark = pytest.mark.parametrize((), [pytest.param(id=PUZZLE.slug)])


def test_a_polynomial_is_evaluated_past_both_ends():
    rng = Random(9)
    for degree in range(30):
        factors = [rng.randint(-9, 9) for _ in range(degree + 1)]
        before, *series, after = (
            sum(factor * x**power for power, factor in enumerate(factors))
            for x in range(-1, degree + rng.randint(3, 6))
        )
        text = as_text([series])
        with caveats.collecting() as warnings:
            assert solve(2023, 9, 1, text) == after
            assert solve(2023, 9, 2, text) == before
        assert not warnings
        assert stage(PUZZLE, "part2", text, {})[-1].answer == before


@pytest.mark.parametrize("part, answer", [(1, 4 + 31), (2, 0 + 1)])
def test_a_triangle_with_no_zeros_is_answered_with_a_warning(part, answer):
    with caveats.collecting() as warnings:
        assert solve(2023, 9, part, "1 2 3\n1 2 4 8 16") == answer
    assert "la serie 2" in warnings[0]


@pytest.mark.parametrize(
    "text, cause",
    [("1 2\n1 - 2", "Línea 2, columna 3"), ("7 " * 201, "más de 200")],
)
def test_a_broken_series_is_refused(text, cause):
    with pytest.raises(InputError, match=cause):
        solve(2023, 9, 1, text)


@pytest.mark.parametrize(
    "scene, cell, text, found",
    [
        ("part1", (6, 0), "29 + 35 = 64.", "64 2 36"),
        ("part2", (0, 0), "4 − 17 = −13.", "-13 23 8"),
        ("part2", (1, 2), "−6 − 6 = −12.", "-13 23 8"),
        ("part1", (1, 2), "−1 − 5 = −6.", "64 2 36"),
    ],
)
def test_cells_and_the_copied_state_are_true(scene, cell, text, found):
    frames = stage(PUZZLE, scene, PUZZLE.examples["oasis"].input, {})
    assert frames[0].panels[0].explain(*cell).text == text
    assert frames[-1].state().split("\n")[1:] == found.split()
