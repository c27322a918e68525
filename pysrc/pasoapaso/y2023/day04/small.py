"""Pocas tarjetas de tamaño real: hay quien las lee por columnas."""

from collections.abc import Iterator
from random import Random

from pasoapaso.workshop.shrinking import renumbered
from pasoapaso.y2023.day04.generate import as_text, plant
from pasoapaso.y2023.day04.solution import Card

SIZES = 10, 25


def fair(cards: list[Card], text: str) -> bool:
    """Numeradas desde el 1, en columnas, y sin premios más allá del final."""
    return text == as_text(cards) and all(
        card.number == at
        and at + card.matches <= len(cards)
        and (len(card.winning), len(card.ours)) == SIZES
        and all(0 < n < 100 for n in card.winning + card.ours)
        for at, card in enumerate(cards, start=1)
    )


def invent(rng: Random, level: int) -> str:
    """De dos a cinco, con premios que suelen llegar hasta la última."""
    lefts = reversed(range(2 + level // 3))
    hits = [rng.choice([left, rng.randint(0, left)]) for left in lefts]
    return as_text(plant(rng, hits, *SIZES))


def smaller(text: str) -> Iterator[str]:
    """Con menos tarjetas, numeradas otra vez."""
    return renumbered(text, "Card {:3}")
