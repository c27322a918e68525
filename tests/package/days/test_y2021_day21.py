"""The dice game: refusals, and the two solitaires against the joint game."""

from fractions import Fraction
from itertools import product

import pytest

from pasoapaso import InputError, solve
from pasoapaso.errors import TooLarge
from pasoapaso.y2021.day21 import naive, program, scenes, solution, track

EVERY_START = list(product(range(1, 11), repeat=2))


def written(*starts):
    return "\n".join(
        f"Player {player} starting position: {start}"
        for player, start in enumerate(starts, start=1)
    )


@pytest.mark.parametrize(
    ("text", "cause", "line"),
    [
        (written(3), "falta la del jugador 2", 1),
        (written(3, ""), "un número", 2),
        (written(3, 4, 5), "dos jugadores", 3),
        (written(0, 4), "casilla 0 no existe", 1),
        (written(3, 11), "casilla 11 no existe", 2),
        ("\n".join(written(3, 4).splitlines()[::-1]), "Player 1", 1),
    ],
)
def test_a_bad_start_is_refused(text, cause, line):
    with pytest.raises(InputError, match=cause) as refusal:
        solve(2021, 21, 1, text)
    assert refusal.value.line == line


def test_every_start_agrees_with_the_plain_rules():
    for starts in EVERY_START:
        assert solution.part1(starts) == naive.part1(starts), starts
        expected = naive.part2(starts, target=5)
        assert solution.part2(starts, target=5) == expected, starts


@pytest.mark.parametrize("starts", [(1, 1), (3, 1), (10, 6)])
def test_the_solitaires_give_the_joint_game_turn_by_turn(starts):
    apart = [turn.arrived * turn.behind for turn in solution.duel(starts, 21)]
    assert apart == [won for _, won in program.turns(starts, 21)]


def test_no_universe_is_lost_on_the_way_to_a_far_goal():
    """A universe that ends on turn t is one in 27**t, and all add up to 1."""
    turns = enumerate(solution.duel((3, 10), 60), start=1)
    assert sum(Fraction(t.arrived * t.behind, 27**at) for at, t in turns) == 1


def test_the_pawns_are_back_at_the_start_after_each_period():
    for starts in EVERY_START:
        turns = list(solution.practice(starts, 1000))
        ends = turns[track.PERIOD - 1 :: track.PERIOD]
        assert {(one[0], two[0]) for _, (one, two) in ends} == {starts}


@pytest.mark.parametrize("goal", [1, 60, 1000, 100_000])
def test_the_practice_scene_stays_short_whatever_the_goal(goal):
    frames = list(scenes.part1((3, 10), goal=goal))
    assert len(frames) <= 2 * track.PERIOD + track.MOST_LEAPS + 2
    assert frames[-1].answer == solution.part1((3, 10), goal=goal)


def test_visiting_every_universe_of_a_real_game_is_refused():
    with pytest.raises(TooLarge, match="uno por uno"):
        naive.part2((3, 10))
