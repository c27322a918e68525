"""Card duel: loops, refusals, and the shortcuts against the plain rules."""

from itertools import permutations
from random import Random

import pytest

from pasoapaso import InputError, NoSolution, generate, solve
from pasoapaso.errors import TooLarge
from pasoapaso.y2020.day22 import program, referee, solution
from pasoapaso.y2020.day22.model import Decks
from pasoapaso.y2020.day22.referee import Referee, seesaw


def written(one, two):
    return "\n".join(map(str, ["Player 1:", *one, "", "Player 2:", *two]))


def every_deal(cards):
    for order in permutations(cards):
        for cut in range(1, len(order)):
            yield Decks(order[:cut], order[cut:])


def test_a_loop_has_no_winner_in_part_1_and_goes_to_player_1_in_part_2():
    text = written([20, 40, 10], [50, 30])
    with pytest.raises(NoSolution, match="no acaba nunca"):
        solve(2020, 22, 1, text)
    assert solve(2020, 22, 2, text) == 3 * 20 + 2 * 40 + 10


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (written([1, 2], [3, 2]), "ya salió en la línea 3"),
        (written([0], [1]), "mínimo es 1"),
        (written([1], []), "ninguna carta"),
        ("Player 2:\n1\n\nPlayer 1:\n2", "Player 1"),
        (written(range(1, 26), range(26, 50)), "cortado"),
    ],
)
def test_a_bad_deal_is_refused(text, cause):
    with pytest.raises(InputError, match=cause):
        solve(2020, 22, 1, text)


def test_the_referee_names_the_winner_of_every_small_game():
    for decks in every_deal(range(1, 7)):
        winner = bool(program.play(*decks, program.recursive)[0])
        assert Referee(decks).wins_game(*map(list, decks)) == winner, decks


def test_every_seesaw_ends_in_a_repetition():
    found = [decks for decks in every_deal(range(1, 8)) if seesaw(*decks)]
    assert found
    assert all(all(program.play(*decks, program.recursive)) for decks in found)


def test_shortcuts_keep_the_score_of_middling_deals():
    for seed in range(80):
        cards = Random(seed).sample(range(1, 27), 26)
        decks = Decks(tuple(cards[:13]), tuple(cards[13:]))
        assert solution.part2(decks) == program.part2(decks), seed


def test_too_many_cards_are_refused_only_in_part_2():
    text = written(range(1, 151), range(151, 301))
    assert solve(2020, 22, 1, text) == program.part1(program.parse(text))
    with pytest.raises(TooLarge, match="300 cartas"):
        solve(2020, 22, 2, text)


def test_a_deal_that_takes_too_long_is_abandoned(monkeypatch):
    text = generate(2020, 22, size=30)
    monkeypatch.setattr(referee, "OPERATIONS_PER_MINUTE", 80)
    with pytest.raises(TooLarge, match="subpartidas"):
        solve(2020, 22, 2, text)


@pytest.mark.slow
def test_a_hundred_cards_each_are_abandoned_after_a_few_million_rounds():
    cards = Random(1).sample(range(1, 201), 200)
    decks = solution.parse(written(cards[:100], cards[100:]))
    judge = Referee(decks)
    with pytest.raises(TooLarge, match="subpartidas"):
        list(solution.game(decks, judge.wins_round))
    assert judge.meter.spent < 6_000_000
