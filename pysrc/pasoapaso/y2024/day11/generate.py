"""Filas de números distintos, de una a siete cifras, con un 0."""

from random import Random


def generate(rng: Random, size: int) -> str:
    """`size` piedras; como en las de verdad, las hay de todos los largos."""
    stones = [0]
    while len(stones) < size:
        digits = 1 + len(stones) * 3 % 7
        if len(stones) > 7:
            digits = rng.randint(2, 7)
        stone = rng.randrange(10 ** (digits - 1), 10**digits)
        if stone not in stones:
            stones.append(stone)
    rng.shuffle(stones)
    return " ".join(map(str, stones))
