"""Dos secretos al azar, y las claves públicas que les corresponden."""

from random import Random

from pasoapaso.y2020.day25.solution import BASE, MODULUS


def generate(rng: Random, size: int) -> str:
    """Dos claves, cada una de entre `size // 2` y `size` vueltas."""
    secrets = rng.sample(range(size // 2, size + 1), 2)
    return "\n".join(str(pow(BASE, loops, MODULUS)) for loops in secrets)
