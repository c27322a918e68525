"""Las siete costuras: parejas de bordes que el plegado junta."""

from collections.abc import Iterator
from typing import NamedTuple

from pasoapaso.scenes import Link, Mark, Point, Role
from pasoapaso.y2022.day22.cube import Cube, glued
from pasoapaso.y2022.day22.program import STEPS, Cell, ahead

MOST_LABELLED = 8
# Sin «c4», que se confunde con el rastro.
ROLES: tuple[Role, ...] = ("c1", "c2", "c3", "ink", "c5", "c6", "bad")

Edge = tuple[Cell, int]  # Un cuadrado, y el rumbo con que se sale de él.
Spot = tuple[float, float]  # En un cuadrado, de −1 a 1 en cada eje.


class Seam(NamedTuple):
    """Un borde de una costura. Su pareja se pega extremo con extremo."""

    name: str
    role: Role
    tail: Spot
    head: Spot


def seams(cube: Cube) -> dict[Edge, Seam]:
    """Los catorce bordes del mapa."""
    found: dict[Edge, Seam] = {}
    for square in sorted(cube.faces, key=lambda square: square[::-1]):
        for facing in range(4):
            if ahead(square, facing) in cube.faces or (square, facing) in found:
                continue
            name, role = "ABCDEFG"[len(found) // 2], ROLES[len(found) // 2]
            other, heading = glued(cube, square, facing)
            back = (heading + 2) % 4
            found[square, facing] = Seam(name, role, *ends(facing))
            found[other, back] = Seam(name, role, *ends(back)[::-1])
    return found


def ends(facing: int) -> tuple[Spot, Spot]:
    """Las esquinas de un borde: a la izquierda y a la derecha de quien sale."""
    dx, dy = STEPS[facing]
    return (dx + dy, dy - dx), (dx - dy, dy + dx)


def stitches(cube: Cube) -> Iterator[Mark]:
    """Sobre el mapa, una flecha y una letra en cada borde."""
    half = cube.side / 2
    # En un mapa grande, el marco es demasiado fino para una letra.
    reach = half + 0.55 if cube.side <= MOST_LABELLED else half * 0.7
    for ((column, row), facing), (name, role, *tips) in seams(cube).items():
        x, y = (2 * column + 1) * half + 0.5, (2 * row + 1) * half + 0.5
        dx, dy = STEPS[facing]
        (x1, y1), (x2, y2) = (
            (x + half * (0.9 * i + 0.1 * dx), y + half * (0.9 * j + 0.1 * dy))
            for i, j in tips
        )
        yield Link(x1, y1, x2, y2, role, arrow=True)
        yield Point(x + dx * reach, y + dy * reach, role, name)
