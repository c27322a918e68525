"""Every disguise of the jokers, ties and the copied state of 2023/07."""

from itertools import combinations_with_replacement, product

import pytest

from pasoapaso import InputError, caveats, generate, solve
from pasoapaso.catalog import find
from pasoapaso.scenes.staging import stage
from pasoapaso.y2023.day07 import program
from pasoapaso.y2023.day07.solution import matches

PUZZLE = find(2023, 7)
# Puts the day in every test id, for `make test DAY=...`.
pytestmark = pytest.mark.parametrize((), [pytest.param(id=PUZZLE.slug)])
HANDS = list(map("".join, combinations_with_replacement("23J45A", 5)))


def test_matches_rank_the_seven_types_as_the_rules_do():
    types = {(*program.pattern(hand),): matches(hand, False) for hand in HANDS}
    assert [types[key] for key in sorted(types)] == [5, 7, 9, 11, 13, 17, 25]


def test_joining_the_largest_group_beats_every_other_disguise():
    for hand in HANDS:
        options = ["2345A" if card == "J" else card for card in hand]
        best = max(map("".join, product(*options)), key=program.pattern)
        assert matches(hand, True) == matches(best, False)
        assert program.wild_strength(hand)[0] == program.pattern(best)


@pytest.mark.parametrize("bid, total, warnings", [(3, 9, 0), (5, 13, 1)])
def test_a_repeated_hand_warns_if_its_bids_differ(bid, total, warnings):
    with caveats.collecting() as heard:
        assert solve(2023, 7, 1, f"23456 3\n23456 {bid}") == total
    assert len(heard) == warnings


@pytest.mark.parametrize("line", ["2345 7", "234567 7", "12345 7", "23456"])
def test_a_hand_that_is_not_five_cards_and_a_bid_is_refused(line):
    with pytest.raises(InputError, match="Línea 2: esperaba cinco cartas"):
        solve(2023, 7, 1, f"AAAAK 1\n{line}")


@pytest.mark.parametrize(
    "scene, key",
    [("part1", program.strength), ("part2", program.wild_strength)],
)
def test_the_copied_state_is_the_whole_ranking(scene, key):
    text = generate(2023, 7, size=30)
    state = stage(PUZZLE, scene, text, {})[-1].state()
    expected = sorted(text.splitlines(), key=lambda line: key(line[:5]))
    assert state.split("\n")[1:] == expected
