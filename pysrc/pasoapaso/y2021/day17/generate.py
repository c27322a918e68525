"""Un blanco a la derecha y por debajo, sobre el que puede pararse la sonda."""

from math import isqrt
from random import Random

from pasoapaso.y2021.day17.solution import triangular


def generate(rng: Random, size: int) -> str:
    """Un blanco a unas `size` unidades de distancia."""
    stop = triangular(isqrt(2 * rng.randint(size * 3 // 4, size * 5 // 4)))
    left = stop - rng.randint(0, size // 6)
    right = stop + rng.randint(size // 12, size // 6)
    bottom = -rng.randint(size // 2, size * 3 // 4)
    top = bottom + rng.randint(size // 6, size // 3)
    return f"target area: x={left}..{right}, y={bottom}..{top}"
