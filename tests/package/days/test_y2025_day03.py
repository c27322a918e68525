"""The greedy choice of 2025/03, against trying every choice."""

from itertools import combinations, pairwise, product

import pytest

from pasoapaso import NoSolution, generate, solve
from pasoapaso.catalog import find
from pasoapaso.scenes.staging import stage
from pasoapaso.y2025.day03.solution import maxima, picks

PUZZLE = find(2025, 3)
# Puts the day in every test id, for `make test DAY=...`.
pytestmark = pytest.mark.parametrize((), [pytest.param(id=PUZZLE.slug)])
BANKS = ["".join(bank) for bank in product("059", repeat=6)]


@pytest.mark.parametrize("digits", range(1, 7))
def test_every_small_bank_agrees_with_trying_all_choices(digits):
    best = [int("".join(max(combinations(bank, digits)))) for bank in BANKS]
    assert maxima(BANKS, digits) == best


def test_one_digit_fewer_drops_the_first_that_is_below_the_next():
    """The article's last figure, and its method with a stack, rely on it."""
    for bank in BANKS:
        for digits in range(2, 7):
            places = picks(bank, digits)
            rises = (a for a, b in pairwise(places) if bank[a] < bank[b])
            places.remove(next(rises, places[-1]))
            assert picks(bank, digits - 1) == places


def test_a_bank_that_is_too_short_is_named():
    text = "123456789123\n12345"
    assert solve(2025, 3, 1, text) == 93 + 45
    with pytest.raises(NoSolution, match="banco 2 solo tiene 5 cifras"):
        solve(2025, 3, 2, text)


def test_the_state_holds_every_bank_so_far():
    text = generate(2025, 3)
    frames = stage(PUZZLE, "part2", text, {})
    _, *numbers = frames[-1].state().split("\n")
    assert len(numbers) == 200 and sum(map(int, numbers)) == frames[-1].answer
    assert frames[14].state().split("\n")[1:] == [numbers[0], numbers[1][:3]]
