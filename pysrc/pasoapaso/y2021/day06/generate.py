"""Bancos de peces adultos, con el reloj entre 1 y 5 y muchos unos."""

from random import Random


def generate(rng: Random, size: int) -> str:
    """Una línea con `size` relojes."""
    timers = [1] * rng.randint(1, 6) + [2, 3, 4, 5]
    return ",".join(str(rng.choice(timers)) for _ in range(size))
