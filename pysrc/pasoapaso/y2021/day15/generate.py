"""Mapas al azar en los que, como en los de verdad, abundan los extremos."""

from random import Random

from pasoapaso.y2021.day15.solution import DIGITS


def generate(rng: Random, size: int) -> str:
    """Un mapa cuadrado de `size` filas."""
    weights = [rng.randint(10, 22), 9, 7, 6, 6, 7, 9, 13, rng.randint(16, 28)]
    return "\n".join(
        "".join(rng.choices(DIGITS, weights, k=size)) for _ in range(size)
    )
