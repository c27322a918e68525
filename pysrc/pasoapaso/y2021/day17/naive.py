"""Tiro a tiro, también si el blanco abarca la altura de salida."""

from collections.abc import Iterator
from math import isqrt

from pasoapaso import progress
from pasoapaso.errors import NoSolution
from pasoapaso.limits import afford
from pasoapaso.y2021.day17.program import hits
from pasoapaso.y2021.day17.solution import Target

Velocity = tuple[int, int]


def shots(target: Target) -> Iterator[Velocity]:
    """Las velocidades que aciertan."""
    left, right, bottom, top = target
    wide, limit = max(-left, right), max(-bottom, top) + 1
    if bottom <= 0 <= top:
        limit += wide  # Para cuando baje, ya no se moverá en horizontal.
    cost = 10 * limit * (limit * isqrt(2 * wide + 1) + 10 * wide)
    afford("Probar tantos tiros", operations=cost)
    for vx in progress.track(range(min(left, 0), max(right, 0) + 1)):
        if hits(target, vx, limit):
            raise NoSolution("Si acierta un tiro tan alto, aciertan infinitos.")
        for vy in range(min(bottom, 0), limit):
            if hits(target, vx, vy):
                yield vx, vy


def part1(target: Target) -> int:
    """La mayor altura a la que llega un tiro que acierta."""
    return sum(range(max(vy for _, vy in shots(target)) + 1))


def part2(target: Target) -> int:
    """Cuántas velocidades distintas aciertan."""
    return len(list(shots(target)))
