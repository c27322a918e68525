"""Las tazas, barajadas."""

from random import Random


def generate(rng: Random, size: int) -> str:
    """Las cifras de 1 a `size`, en cualquier orden."""
    return "".join(map(str, rng.sample(range(1, size + 1), size)))
