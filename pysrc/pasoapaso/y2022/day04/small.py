"""Pocas parejas, apretadas donde los números pasan de una cifra a dos."""

from random import Random

from pasoapaso.y2022.day04.generate import LAST, as_text, pair
from pasoapaso.y2022.day04.solution import Pair


def fair(pairs: list[Pair], text: str) -> bool:
    """Secciones de 1 a 99, escritas sin adornos."""
    return text == "\n".join(map(as_text, pairs)) and all(
        min(each) >= 1 and max(each) <= LAST for each in pairs
    )


def invent(rng: Random, level: int) -> str:
    """En tan poco sitio, los empates salen solos."""
    low, high = rng.choice([(7, 12), (7, 12), (1, 5), (1, LAST), (95, LAST)])
    return "\n".join(pair(rng, low, high) for _ in range(level))
