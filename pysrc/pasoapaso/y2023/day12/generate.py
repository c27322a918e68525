"""Filas de verdad, con unos dos tercios de los manantiales borrados."""

from collections.abc import Iterable
from itertools import pairwise
from random import Random

from pasoapaso.y2023.day12.solution import Row

# Cuántas filas de cada cien tienen 1, 2, 3… puntos más de los imprescindibles.
SLACK = [11, 13, 18, 20, 22, 6, 4, 2, 1, 1, 1, 0.5, 0.2, 0.2, 0.1]


def generate(rng: Random, size: int) -> str:
    """`size` filas de 10 a 20 manantiales."""
    return as_text(plant(rng, rng.randint(10, 20)) for _ in range(size))


def plant(rng: Random, length: int) -> Row:
    """Una fila de al menos 4, que tiene solución porque se empieza por ella."""
    broken, amount = 0, 1
    while broken < amount:
        (amount,) = rng.choices(range(2, 7), [25, 28, 22, 16, 9])
        (slack,) = rng.choices(range(1, len(SLACK) + 1), SLACK)
        broken = length - slack - (amount - 1)
    groups = [1 + extra for extra in _shares(rng, broken - amount, amount)]
    first, *gaps = _shares(rng, slack, amount + 1)
    pieces = ("#" * n + "." * g for n, g in zip(groups, gaps, strict=True))
    truth = "." * first + ".".join(pieces)
    hidden = rng.sample(range(length), round(length * rng.uniform(0.48, 0.86)))
    seen = ("?" if at in hidden else spring for at, spring in enumerate(truth))
    return "".join(seen), groups


def _shares(rng: Random, total: int, parts: int) -> list[int]:
    """Un reparto desigual, en el que a varias partes no les toca nada."""
    cuts = rng.choices(range(total + 1), k=parts - 1)
    cuts = [cut if rng.random() < 0.75 else 0 for cut in cuts]
    shares = [b - a for a, b in pairwise([0, *sorted(cuts), total])]
    return rng.sample(shares, parts)


def as_text(rows: Iterable[Row]) -> str:
    """Una fila por línea."""
    return "\n".join(f"{row} {','.join(map(str, g))}" for row, g in rows)
