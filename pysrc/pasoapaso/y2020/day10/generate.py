"""Rachas de hasta cuatro saltos de 1, separadas por saltos de 3."""

from itertools import accumulate
from random import Random


def generate(rng: Random, size: int) -> str:
    """`size` adaptadores, barajados."""
    gaps = [1] * rng.randint(1, 4)
    while len(gaps) < size:
        gaps += [3] + [1] * rng.choice([0, 0, 1, 2, 2, 3, 3, 4, 4, 4])
    adapters = list(accumulate(gaps[:size]))
    rng.shuffle(adapters)
    return "\n".join(map(str, adapters))
