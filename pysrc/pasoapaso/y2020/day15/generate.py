"""Unos pocos números pequeños y distintos, con el 0 entre ellos."""

from random import Random


def generate(rng: Random, size: int) -> str:
    """Una lista de `size` números iniciales."""
    numbers = [0, *rng.sample(range(1, 3 * size), size - 1)]
    rng.shuffle(numbers)
    return ",".join(map(str, numbers))
