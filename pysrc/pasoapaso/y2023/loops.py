"""Rutas por una cuadrícula, y circuitos al azar que no se tocan."""

from collections.abc import Callable
from itertools import pairwise
from random import Random

Cell = tuple[int, int]


def square(low: int, high: int) -> list[Cell]:
    """El borde del cuadrado que va de (low, low) a (high, high), en orden."""
    rising, falling = range(low, high), range(high, low, -1)
    return [
        *((x, low) for x in rising),
        *((high, y) for y in rising),
        *((x, high) for x in falling),
        *((low, y) for y in falling),
    ]


def trodden(corners: list[Cell]) -> list[Cell]:
    """Todas las casillas de una ruta que va recta de esquina en esquina."""
    cells = corners[:1]
    for (x, y), (end_x, end_y) in pairwise(corners):
        dx, dy = (end_x > x) - (end_x < x), (end_y > y) - (end_y < y)
        steps = range(1, abs(end_x - x) + abs(end_y - y) + 1)
        cells += [(x + dx * step, y + dy * step) for step in steps]
    return cells


def crumple(
    rng: Random, loop: list[Cell], is_allowed: Callable[[Cell], bool], most: int
) -> list[Cell]:
    """El circuito con hasta `most` bultos: rodeos de tres pasos."""
    following = dict(zip(loop, loop[1:] + loop[:1], strict=True))
    pending = [(cell, side) for cell in loop for side in (1, -1)]
    while pending and len(following) < len(loop) + 2 * most:
        at = rng.randrange(len(pending))
        pending[at], pending[-1] = pending[-1], pending[at]
        a, side = pending.pop()
        b = following[a]
        dx, dy = side * (b[1] - a[1]), side * (a[0] - b[0])
        c, d = (a[0] + dx, a[1] + dy), (b[0] + dx, b[1] + dy)
        is_free = c not in following and d not in following
        if is_free and is_allowed(c) and is_allowed(d):
            following[a], following[c], following[d] = c, d, b
            pending += [(a, side), (c, side), (d, side)]
    cells = loop[:1]
    while len(cells) < len(following):
        cells.append(following[cells[-1]])
    return cells
