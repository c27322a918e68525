"""Copies made one by one, odd cards and the copied state of 2023/04."""

from itertools import product
from random import Random

import pytest

from pasoapaso import InputError, caveats, solve
from pasoapaso.catalog import find
from pasoapaso.errors import TooLarge
from pasoapaso.scenes.staging import stage
from pasoapaso.y2023.day04.generate import as_text, plant
from pasoapaso.y2023.day04.solution import piles

PUZZLE = find(2023, 4)
# Puts the day in every test id, for `make test DAY=...`.
pytestmark = pytest.mark.parametrize((), [pytest.param(id=PUZZLE.slug)])


def cards(hits):
    return as_text(plant(Random(4), hits, 3, 4))


def test_piles_are_what_a_queue_of_single_cards_gives():
    for hits in product(*map(range, range(6, 0, -1))):
        queue = list(range(6))
        for at in queue:
            queue += range(at + 1, at + 1 + hits[at])
        assert list(piles(list(hits))) == list(map(queue.count, range(6)))


def test_two_matches_each_give_what_the_article_says():
    heights = list(piles([2] * 200))
    assert heights[:6] == [1, 2, 4, 7, 12, 20]
    assert heights[-1] > 10**40


def test_a_streak_that_never_ends_is_refused():
    with pytest.raises(TooLarge, match="100 cifras"):
        solve(2023, 4, 2, cards([3] * 400))


@pytest.mark.parametrize(
    "text, total, cause",
    [
        (cards([3, 1]), 3, "Falta el final"),
        ("Card 2: 1 | 1\nCard 3: 1 | 2", 3, "no van numeradas"),
    ],
)
def test_a_piece_of_a_pile_gets_a_warning(text, total, cause):
    with caveats.collecting() as heard:
        assert solve(2023, 4, 2, text) == total
    assert [cause in warning for warning in heard] == [True]


@pytest.mark.parametrize(
    "rest, cause", [("1 2 | 5 05", "el 5 sale dos"), ("1 2 | 3", "cortado")]
)
def test_an_odd_card_is_refused(rest, cause):
    with pytest.raises(InputError, match=f"Línea 2.*{cause}"):
        solve(2023, 4, 1, f"Card 1: 1 2 | 3 4\nCard 2: {rest}")


def test_the_copied_piles_are_those_of_a_plain_loop_at_every_step():
    hits = [3, 0, 2, 3, 1, 1, 0]
    copies = [1] * len(hits)
    for at, frame in enumerate(stage(PUZZLE, "part2", cards(hits), {})):
        for won in range(hits[at]):
            copies[at + 1 + won] += copies[at]
        rows = frame.state().split("\n")[1:]
        assert rows == [f"{n}: {c}" for n, c in enumerate(copies, start=1)]
