"""2020/05: lists that suit only part 1, and damaged passes."""

import pytest

from pasoapaso import InputError, NoSolution, generate, solve
from pasoapaso.catalog import find
from pasoapaso.scenes.staging import stage
from pasoapaso.y2020.day05.generate import boarding_pass

pytestmark = pytest.mark.parametrize("puzzle", [find(2020, 5)], ids=["2020/05"])


def flight(*seats, length=10):
    return "\n".join(boarding_pass(seat, length) for seat in seats)


@pytest.mark.parametrize(
    ("seats", "cause"),
    [
        ((9,), "ningún asiento"),
        ((8, 9), "ningún asiento"),
        ((5, 7, 9), "Hay 2"),
    ],
)
def test_without_one_gap_only_part_1_answers(puzzle, seats, cause):
    assert solve(2020, 5, 1, flight(*seats)) == 9
    with pytest.raises(NoSolution, match=cause):
        solve(2020, 5, 2, flight(*seats))


def test_half_a_list_has_no_seat(puzzle):
    with pytest.raises(NoSolution, match="lista entera"):
        solve(2020, 5, 2, "\n".join(generate(2020, 5).split()[:400]))


def test_a_repeated_pass_changes_nothing(puzzle):
    assert solve(2020, 5, 2, flight(4, 6, 6, 7)) == 5


@pytest.mark.parametrize(
    "damaged", ["FFFFFFBLL", "FFFFFBLLR", "FFFFFFLBLR", "FFFFFFFBLLR"]
)
def test_a_damaged_pass_is_located(puzzle, damaged):
    with pytest.raises(InputError, match="Línea 2"):
        solve(2020, 5, 1, f"{flight(1)}\n{damaged}")


def test_a_longer_plane_is_solved_and_drawn(puzzle):
    text = flight(2**29 - 1, 2**29 + 1, length=30)
    for part, answer in (1, 2**29 + 1), (2, 2**29):
        assert solve(2020, 5, part, text) == answer
        assert stage(puzzle, f"part{part}", text, {})[-1].answer == answer
