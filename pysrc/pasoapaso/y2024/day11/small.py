"""Unas pocas piedras, con ceros en medio y cerca de una potencia de diez."""

from random import Random

EDGES = [0, 1, 9, 10, 11, 99, 100, 999, 1000, 1001, 2024, 100000, 9999999]


def fair(stones: list[int], text: str) -> bool:
    """Son distintas, y ninguna pasa de siete cifras."""
    is_tidy = text == " ".join(map(str, stones))
    return is_tidy and len(set(stones)) == len(stones) and max(stones) < 10**7


def invent(rng: Random, level: int) -> str:
    """Casos límite, y al menos un número cualquiera."""
    stones = rng.sample(EDGES, level // 3)
    stones.append(rng.randrange(10 ** min(level + 1, 7)))
    return " ".join(map(str, dict.fromkeys(stones)))
