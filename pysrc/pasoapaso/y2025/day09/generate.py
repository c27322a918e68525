"""Un disco de borde dentado, con una ranura que casi lo parte en dos."""

from itertools import pairwise
from math import cos, sin, tau
from random import Random

CENTRE = 50_000
RADIUS = 48_200


def generate(rng: Random, size: int) -> str:
    """Un circuito de `size` esquinas, redondeado a un múltiplo de 4."""
    half = size // 4
    angle = tau / (2 * half)
    # Con dientes más cortos que un paso, el borde no llega a tocarse.
    teeth = min(500, RADIUS * angle / 3)
    points = []
    for at in range(2 * half):
        radius = RADIUS + rng.uniform(-teeth, teeth)
        x, y = radius * cos(at * angle), radius * sin(at * angle)
        points.append((CENTRE + round(x), CENTRE + round(y)))
    tip = CENTRE + round(rng.uniform(0.91, 0.94) * RADIUS * cos(2 * angle))
    points[half] = tip, points[half][1]
    lines = []
    for (x, y), (_, following) in pairwise(points + points[:1]):
        lines += [f"{x},{y}", f"{x},{following}"]
    return "\n".join(lines)
