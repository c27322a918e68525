"""La valla de una región, como algo que se puede dibujar."""

from collections.abc import Iterator
from typing import NamedTuple

from pasoapaso.scenes import Key, Mark, Path
from pasoapaso.scenes.maps import Place

REACH = 0.4  # Del centro de la parcela a la valla: cada región tiene la suya.
STEPS = (1, 0), (0, 1), (-1, 0), (0, -1)
PIECE = Key("Un tramo de valla", "c2")
OUTER, INNER = Key("Esquina saliente", "c2"), Key("Entrante", "c1")

Edge = tuple[int, int, int, int]  # Una parcela, y hacia dónde da su valla.


class Corner(NamedTuple):
    """Un giro de la valla."""

    spot: tuple[float, float]
    is_outer: bool


def edges(region: set[Place]) -> list[Edge]:
    """Los tramos de valla."""
    return [
        (x, y, i, j)
        for x, y in sorted(region)
        for i, j in STEPS
        if (x + i, y + j) not in region
    ]


def loops(region: set[Place]) -> Iterator[list[Corner]]:
    """Las esquinas de la valla de fuera y las de cada hueco, por orden."""
    walked: set[Edge] = set()
    for x, y, i, j in edges(region):
        corners = []
        while (x, y, i, j) not in walked:
            walked.add((x, y, i, j))
            u, v = -j, i  # Se avanza con la región a la derecha.
            is_outer = (x + u, y + v) not in region
            if not is_outer and (x + u + i, y + v + j) not in region:
                x, y = x + u, y + v
                continue
            ahead = REACH if is_outer else 1 - REACH
            spot = x + REACH * i + ahead * u, y + REACH * j + ahead * v
            corners.append(Corner(spot, is_outer))
            turned = (x, y, u, v), (x + u + i, y + v + j, -u, -v)
            x, y, i, j = turned[not is_outer]
        if corners:
            yield corners


def outline(region: set[Place]) -> list[Mark]:
    """Una línea cerrada por cada valla."""
    return [
        Path([corner.spot for corner in [*loop, loop[0]]], "ink")
        for loop in loops(region)
    ]


def counted(region: set[Place], by_sides: bool) -> list[Mark]:
    """La valla, con un punto en cada cosa que se paga: tramo o esquina."""
    if not by_sides:
        spots = [(x + REACH * i, y + REACH * j) for x, y, i, j in edges(region)]
        return [*outline(region), Path(spots, PIECE.role, dotted=True)]
    corners = [corner for loop in loops(region) for corner in loop]
    return outline(region) + [
        Path([c.spot for c in corners if c.is_outer == kind], key.role, True)
        for kind, key in ((True, OUTER), (False, INNER))
    ]
