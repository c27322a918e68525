"""Partidas de pocas bolas, en las que los cartones ganan casi a la vez."""

from collections.abc import Iterator
from random import Random

from pasoapaso.y2021.day04.generate import BALLS, SIDE, printed
from pasoapaso.y2021.day04.model import Card, Game, read_game
from pasoapaso.y2021.day04.solution import calendar, unmarked, winning_turn

CELLS = SIDE * SIDE


def fair(game: Game, text: str) -> bool:
    """Salen todos los números, y el primero y el último ganan en solitario."""
    draws, cards = game
    when = calendar(draws)
    numbers = [{n for row in card for n in row} for card in cards]
    if not (
        len(cards) >= 3
        and len(when) == len(draws)
        and max(draws) < BALLS
        and all(len(card) == SIDE for card in cards)
        and all(len(own) == CELLS and own <= when.keys() for own in numbers)
        and text == _as_text(game)
    ):
        return False
    turns = [winning_turn(card, when) for card in cards]
    return all(
        turns.count(turn) == 1
        and turn > SIDE
        and draws[turn - 1] > 0
        and any(unmarked(cards[turns.index(turn)], when, turn))
        for turn in (min(turns), max(turns))
    )


def invent(rng: Random, level: int) -> str:
    """Con el 0 casi siempre en juego, y empates en los puestos de en medio."""
    while True:
        others = rng.sample(range(1, BALLS), CELLS + level * rng.randint(0, 3))
        draws = rng.sample([0, *others], len(others) + 1)
        game = Game(draws, [_deal(rng, draws) for _ in range(3 + level // 3)])
        if fair(game, text := _as_text(game)):
            return text


def smaller(text: str) -> Iterator[str]:
    """La misma partida, sin las bolas que no están en ningún cartón."""
    draws, cards = read_game(text)
    used = {n for card in cards for row in card for n in row}
    yield _as_text(Game([ball for ball in draws if ball in used], cards))


def _deal(rng: Random, balls: list[int]) -> Card:
    numbers = rng.sample(balls, CELLS)
    return [numbers[at : at + SIDE] for at in range(0, CELLS, SIDE)]


def _as_text(game: Game) -> str:
    draws = ",".join(map(str, game.draws))
    return "\n\n".join([draws, *map(printed, game.cards)])
