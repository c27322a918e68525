"""Ties, cards that never win and cut-off cards of 2021/04."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pasoapaso import InputError, NoSolution, generate, solve
from pasoapaso.catalog import find
from pasoapaso.scenes.staging import explain, stage
from pasoapaso.y2021.day04 import program, solution
from pasoapaso.y2021.day04.model import Game

PUZZLE = find(2021, 4)
# Puts the day in every test id, for `make test DAY=...`.
pytestmark = pytest.mark.parametrize((), [pytest.param(id=PUZZLE.slug)])
TABLE = PUZZLE.examples["mesa"].input

balls = st.integers(0, 7)
rows = st.lists(balls, min_size=2, max_size=2)
cards = st.lists(rows, min_size=2, max_size=2)


def outcome(part, game):
    try:
        return part(game)
    except NoSolution:
        return None


def played(game, pick):
    """The score of those who win on the picked turn, if they agree on one."""
    scores = {}
    for card in game.cards:
        for turn, ball in enumerate(game.draws, start=1):
            drawn = set(game.draws[:turn])
            if program.has_line(card, drawn):
                score = program.score(card, drawn, ball)
                scores.setdefault(turn, set()).add(score)
                break
    found = scores[pick(scores)] if scores else set()
    return found.pop() if len(found) == 1 else None


@given(st.lists(balls, min_size=1), st.lists(cards, min_size=1, max_size=4))
def test_turns_match_playing_with_repeats_ties_and_losers(draws, cards):
    game = Game(draws, cards)
    assert outcome(solution.part1, game) == played(game, min)
    assert outcome(solution.part2, game) == played(game, max)


def test_a_tie_matters_only_in_the_place_asked_for():
    text = "1,2,7,8\n\n1 2\n3 4\n\n1 2\n5 6\n\n7 8\n9 9"
    with pytest.raises(NoSolution, match=r"cartones 1 y 2 .* turno 2"):
        solve(2021, 4, 1, text)
    assert solve(2021, 4, 2, text) == 18 * 8


def test_a_tie_with_equal_scores_has_an_answer():
    assert solve(2021, 4, 1, "1,2\n\n1 2\n3 6\n\n1 4\n2 5") == 9 * 2


def test_a_repeated_ball_counts_the_first_time():
    assert solve(2021, 4, 1, "1,2,3,1\n\n1 2\n3 4") == 7 * 2


def test_nobody_may_win():
    for part in 1, 2:
        with pytest.raises(NoSolution, match="nadie"):
            solve(2021, 4, part, "1,4\n\n1 2\n3 4")


def test_a_cut_anywhere_in_the_last_card_is_refused():
    text = TABLE.rstrip()
    for end in range(text.rindex("\n\n") + 4, len(text)):
        with pytest.raises(InputError, match="cortad") as refusal:
            solve(2021, 4, 2, text[:end])
        assert refusal.value.line == text[:end].rstrip().count("\n") + 1


def test_padding_is_optional():
    bare = "\n".join(" ".join(row.split()) for row in TABLE.split("\n"))
    assert solve(2021, 4, 2, bare) == solve(2021, 4, 2, TABLE)


@pytest.mark.parametrize(
    "text, line, cause",
    [
        ("1,2", 1, "faltan los cartones"),
        ("1,2\n3,4\n\n1 2\n3 4", 2, "una sola línea"),
        ("1,2\n\n1 2\n3 4\n5 6\n7 8", 5, "línea en blanco"),
        ("1,2\n\n1\n3 4\n\n5 6\n7 8", 3, "1 número"),
        ("1,2\n\n1", 3, "1 número"),
        ("1,2\n\n1 2\n3 -4", 4, "mínimo"),
    ],
)
def test_broken_games_are_refused(text, line, cause):
    with pytest.raises(InputError, match=cause) as refusal:
        solve(2021, 4, 1, text)
    assert refusal.value.line == line


def test_generated_games_have_a_single_first_and_last_winner():
    for seed in range(10):
        game = solution.parse(generate(2021, 4, seed, 30))
        when = solution.calendar(game.draws)
        turns = [solution.winning_turn(card, when) for card in game.cards]
        assert turns.count(min(turns)) == turns.count(max(turns)) == 1


@pytest.mark.parametrize(
    "x, y, story",
    [
        (0, 0, "ganadora, aún espera hasta el 3"),
        (4, 0, "completa la línea ganadora"),
        (0, 1, "tarde"),
        (1, 1, "no sale"),
        (5, 0, "espera al 2, del turno 3. Ninguna acaba antes"),
        (3, 2, "espera al 3, del turno 4. Otra acaba en el 3"),
        (4, 2, "espera al 4, que no sale nunca"),
    ],
)
def test_cells_explain_their_part_in_the_win(x, y, story):
    frame = stage(PUZZLE, "part1", "1,9,2,3\n\n1 2\n3 4", {})[0]
    assert story in explain(frame, 0, x, y).text
