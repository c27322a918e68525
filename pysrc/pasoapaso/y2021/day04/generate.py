"""Partidas de cien bolas sin empates en el primer puesto ni en el último."""

from random import Random

from pasoapaso.y2021.day04.model import Card
from pasoapaso.y2021.day04.solution import calendar, winning_turn

BALLS, SIDE = 100, 5


def generate(rng: Random, size: int) -> str:
    """Una partida con `size` cartones."""
    draws = rng.sample(range(BALLS), BALLS)
    when = calendar(draws)
    cards = [deal(rng) for _ in range(size)]
    turns = [winning_turn(card, when) for card in cards]
    while tied := [t for t in (min(turns), max(turns)) if turns.count(t) > 1]:
        at = turns.index(tied[0])
        cards[at] = deal(rng)
        turns[at] = winning_turn(cards[at], when)
    return "\n\n".join([",".join(map(str, draws)), *map(printed, cards)])


def deal(rng: Random) -> Card:
    """Un cartón sin números repetidos."""
    numbers = rng.sample(range(BALLS), SIDE * SIDE)
    return [numbers[at : at + SIDE] for at in range(0, len(numbers), SIDE)]


def printed(card: Card) -> str:
    """El cartón, con sus columnas alineadas."""
    return "\n".join(" ".join(f"{n:2}" for n in row) for row in card)
