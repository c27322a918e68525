"""Cajas al azar, repartidas por igual en un cubo."""

from random import Random

SIDE = 100_000


def generate(rng: Random, size: int) -> str:
    """`size` cajas distintas."""
    lines: dict[str, None] = {}
    while len(lines) < size:
        lines[",".join(str(rng.randrange(SIDE)) for _ in range(3))] = None
    return "\n".join(lines)
