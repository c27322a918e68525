"""Bancos de cien cifras, casi todas bajas."""

from random import Random

WIDTH = 100


def generate(rng: Random, size: int) -> str:
    """`size` bancos."""
    return "\n".join(_bank(rng) for _ in range(size))


def _bank(rng: Random) -> str:
    """Cada uno tiene su cifra habitual, y unos pocos, la mayor al final."""
    usual = rng.choice([2, 2, 2, 3, 3, 4, 5])
    weights = [1 / (1 + 2 * (digit - usual) ** 2) for digit in range(1, 10)]
    if rng.random() < 0.03:
        return "".join(rng.choices("12345678", weights[:8], k=WIDTH - 1)) + "9"
    return "".join(rng.choices("123456789", weights, k=WIDTH))
