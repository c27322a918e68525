"""Semillas al azar, sin más estructura."""

from random import Random

from pasoapaso.y2024.day22.program import MASK


def generate(rng: Random, size: int) -> str:
    """`size` semillas de seis a ocho cifras."""
    return "\n".join(str(rng.randint(100_000, MASK)) for _ in range(size))
