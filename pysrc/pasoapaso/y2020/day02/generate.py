"""Contraseñas en las que la letra de la norma abunda más que las otras."""

from random import Random
from string import ascii_lowercase


def generate(rng: Random, size: int) -> str:
    """`size` líneas, con las dos posiciones dentro de la contraseña."""
    return "\n".join(entry(rng) for _ in range(size))


def entry(rng: Random) -> str:
    """Una norma y su contraseña, de 4 a 20 letras."""
    length, letter = rng.randint(4, 20), rng.choice(ascii_lowercase)
    first, second = sorted(rng.sample(range(1, length + 1), 2))
    share = rng.random()
    password = "".join(
        letter if rng.random() < share else rng.choice(ascii_lowercase)
        for _ in range(length)
    )
    return f"{first}-{second} {letter}: {password}"
