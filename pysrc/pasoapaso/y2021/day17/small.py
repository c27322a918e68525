"""Blancos cercanos, colocados como los de verdad."""

from math import isqrt
from random import Random

from pasoapaso.y2021.day17.solution import Target, triangular

FORM = "target area: x={}..{}, y={}..{}"


def fair(target: Target, text: str) -> bool:
    """Abajo a la derecha, con grosor, y la sonda se para encima a tiempo."""
    left, right, bottom, top = target
    if not (10 <= left <= right - 4 and bottom + 3 <= top <= -4):
        return False
    vx = (isqrt(8 * right + 1) - 1) // 2  # La mayor que no se pasa de largo.
    stops_above = triangular(vx) >= left and vx < -2 * bottom
    return stops_above and text == FORM.format(*target)


def invent(rng: Random, level: int) -> str:
    """A menudo, la sonda se para justo sobre un borde."""
    stop = triangular(rng.randint(6, 6 + level // 2))
    width = rng.randint(4, 8 + level // 3)
    left = stop - rng.choice([0, width, rng.randint(0, width)])
    top = -rng.randint(4, 4 + 2 * level)
    return FORM.format(left, left + width, top - rng.randint(3, 4 + level), top)
