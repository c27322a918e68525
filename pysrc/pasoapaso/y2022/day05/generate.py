"""Nueve pilas, y órdenes que a menudo vacían una, aunque no al final."""

from random import Random
from string import ascii_uppercase

from pasoapaso.y2022.day05.model import Move, as_text

HEIGHTS = [3, 4, 5, 6, 7, 7, 8, 8, 8]


def generate(rng: Random, size: int) -> str:
    """El dibujo y `size` órdenes."""
    heights = rng.sample(HEIGHTS, len(HEIGHTS))
    stacks = ["".join(rng.sample(ascii_uppercase, n)) for n in heights]
    return as_text(stacks, shuffling(rng, heights, size))


def shuffling(rng: Random, start: list[int], size: int) -> list[Move]:
    """Órdenes posibles. Las últimas reparten cajas a las pilas vacías."""
    heights, moves = list(start), []
    stacks = range(len(heights))
    for left in range(size, 0, -1):
        empty = [at for at in stacks if not heights[at]]
        if must_share := len(empty) + 1 >= left:
            source = heights.index(max(heights))
        else:
            source = rng.choices(stacks, [min(n, 8) for n in heights])[0]
        others = [at for at in stacks if at != source]
        target = rng.choice(empty if must_share and empty else others)
        most = heights[source] - must_share
        amount = rng.choice([most, rng.randint(1, most), rng.randint(1, most)])
        heights[source] -= amount
        heights[target] += amount
        moves.append((amount, source, target))
    return moves
