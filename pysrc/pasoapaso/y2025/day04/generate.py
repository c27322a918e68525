"""Almacenes al azar, con un rollo en dos de cada tres casillas."""

from random import Random


def generate(rng: Random, size: int, density: float = 0.645) -> str:
    """Un cuadrado de `size` casillas de lado."""
    return "\n".join(
        "".join("@" if rng.random() < density else "." for _ in range(size))
        for _ in range(size)
    )
