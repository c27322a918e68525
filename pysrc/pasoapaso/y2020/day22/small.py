"""Barajas cortas, completas y repartidas a partes iguales."""

import re
from collections.abc import Iterator, Sequence
from itertools import product
from random import Random

from pasoapaso.states import last
from pasoapaso.y2020.day22.generate import generate
from pasoapaso.y2020.day22.model import Decks
from pasoapaso.y2020.day22.referee import Referee
from pasoapaso.y2020.day22.solution import game, higher_card


def fair(decks: Decks, text: str) -> bool:
    """Están todas desde el 1, y en las dos partes un mazo acaba vacío."""
    return (
        3 <= len(decks.one) == len(decks.two) <= 25
        and text == dealt(*decks)
        and not all(last(game(decks, higher_card)))
        and not all(last(game(decks, Referee(decks).wins_round)))
    )


def invent(rng: Random, level: int) -> str:
    """De cuatro a trece por mazo: ya hay subpartidas que se repiten."""
    return generate(rng, level + 3)


def smaller(text: str) -> Iterator[str]:
    """Con una carta menos en cada mazo."""
    cards = [int(card) for card in re.findall(r"\d+(?![\d:])", text)]
    one, two = cards[: len(cards) // 2], cards[len(cards) // 2 :]
    for mine, yours in product(one, two):
        yield dealt(
            [card for card in one if card != mine],
            [card for card in two if card != yours],
        )


def dealt(one: Sequence[int], two: Sequence[int]) -> str:
    """El reparto, con las cartas numeradas de nuevo desde el 1."""
    rank = {card: str(at) for at, card in enumerate(sorted([*one, *two]), 1)}
    return "\n\n".join(
        "\n".join([f"Player {player}:", *(rank[card] for card in deck)])
        for player, deck in enumerate((one, two), 1)
    )
