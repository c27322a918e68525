"""Una baraja bien mezclada y partida en dos, con la que la parte 1 acaba."""

from random import Random

from pasoapaso.states import last
from pasoapaso.y2020.day22.model import Decks
from pasoapaso.y2020.day22.solution import game, higher_card


def generate(rng: Random, size: int) -> str:
    """Dos mazos de `size` cartas cada uno."""
    cards = list(range(1, 2 * size + 1))
    while True:
        rng.shuffle(cards)
        decks = Decks(tuple(cards[:size]), tuple(cards[size:]))
        one, two = last(game(decks, higher_card))
        if not (one and two):
            return "\n\n".join(
                "\n".join([f"Player {player}:", *map(str, deck)])
                for player, deck in enumerate(decks, 1)
            )
