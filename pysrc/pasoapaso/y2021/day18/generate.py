"""Números ya reducidos, de unas ocho hojas y hasta cuatro niveles."""

from random import Random

# La probabilidad de que haya un par, y no una hoja, en cada profundidad.
BRANCHING = 1, 0.88, 0.68, 0.5, 0


def generate(rng: Random, size: int) -> str:
    """Una lista de `size` números."""
    return "\n".join(element(rng, 0) for _ in range(size))


def element(rng: Random, depth: int) -> str:
    """Un par o una cifra."""
    if rng.random() < BRANCHING[depth]:
        return f"[{element(rng, depth + 1)},{element(rng, depth + 1)}]"
    return str(rng.randrange(10))
