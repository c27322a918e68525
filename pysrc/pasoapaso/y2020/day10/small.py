"""Ristras cortas con lo que tienen las de verdad: rachas de hasta cinco."""

from itertools import accumulate, pairwise
from random import Random


def fair(adapters: list[int], text: str) -> bool:
    """Empieza en 1, hay saltos de 1 y de 3, y no van cinco de 1 seguidos."""
    chain = [0, *sorted(adapters)]
    gaps = "".join(str(min(high - low, 9)) for low, high in pairwise(chain))
    return set(gaps) == {"1", "3"} and gaps[0] == "1" and "11111" not in gaps


def invent(rng: Random, level: int) -> str:
    """Rachas de cualquier largo, también al principio y al final."""
    runs = [[1] * rng.randint(0, 4) + [3] for _ in range(level + 1)]
    gaps = [1, *(gap for run in runs for gap in run)]
    adapters = list(accumulate(gaps[:-1]))
    rng.shuffle(adapters)
    return "\n".join(map(str, adapters))
