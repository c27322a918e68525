"""Guías con manías: en cada una, unas líneas salen mucho más que otras."""

from random import Random

LINES = [f"{left} {right}" for left in "ABC" for right in "XYZ"]


def generate(rng: Random, size: int) -> str:
    """`size` rondas."""
    weights = [rng.randint(1, 6) ** 2 for _ in LINES]
    return "\n".join(rng.choices(LINES, weights, k=size))
