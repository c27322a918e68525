"""Parejas con muchos extremos que coinciden, o que fallan por uno."""

from random import Random

from pasoapaso.y2022.day04.solution import Pair

LAST = 99


def generate(rng: Random, size: int) -> str:
    """`size` parejas, en las secciones de 1 a 99."""
    return "\n".join(pair(rng, 1, LAST) for _ in range(size))


def pair(rng: Random, low: int, high: int) -> str:
    """Una línea. El segundo tramo suele arrimarse a un extremo del primero."""
    a, b = sorted(rng.randint(low, high) for _ in range(2))

    def end() -> int:
        near = rng.choice([a, b]) + rng.choice([-1, 0, 0, 1])
        chosen = near if rng.random() < 0.65 else rng.randint(low, high)
        return min(max(chosen, low), high)

    c, d = sorted([end(), end()])
    return ",".join(rng.sample([f"{a}-{b}", f"{c}-{d}"], 2))


def as_text(pair: Pair) -> str:
    """La línea de una pareja."""
    return "{}-{},{}-{}".format(*pair)
