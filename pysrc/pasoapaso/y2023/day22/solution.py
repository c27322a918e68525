"""A un ladrillo lo tiran sus antepasados en el árbol de dominadores.

Se construye de abajo arriba: el padre de cada ladrillo es el antepasado común
más alto de sus apoyos.
"""

from typing import NamedTuple

from pasoapaso import parsing
from pasoapaso.errors import InputError
from pasoapaso.y2023.day22.program import GROUND, Brick, Supports

SIDE = 100
# Ninguna coordenada pasa de seis cifras, y `len` de un `range` no se desborda.
LINE = "~".join([r"(\d\d?),(\d\d?),(\d{1,6})"] * 2)
EXPECTED = "dos extremos, como «1,0,7~1,2,7», con x e y menores que 100"


def parse(text: str) -> list[Brick]:
    """Los ladrillos, que deben ser rectos y estar por encima del suelo."""
    bricks = []
    for line in parsing.lines(text):
        x1, y1, z1, x2, y2, z2 = map(int, line.fields(LINE, EXPECTED))
        if (x1 != x2) + (y1 != y2) + (z1 != z2) > 1:
            raise line.error(
                "este ladrillo no es recto: sus extremos difieren en más de "
                "una coordenada."
            )
        if not (z1 and z2):
            raise line.error("la altura 0 es el suelo: la mínima es 1.")
        if x1 + y1 + z1 > x2 + y2 + z2:
            x1, y1, z1, x2, y2, z2 = x2, y2, z2, x1, y1, z1
        xs, ys, zs = range(x1, x2 + 1), range(y1, y2 + 1), range(z1, z2 + 1)
        bricks.append(Brick(xs, ys, zs))
    return bricks


class Pile(NamedTuple):
    """La torre ya quieta. En las listas, el lugar 0 es el del suelo."""

    lines: list[int]  # En qué línea de la entrada está cada ladrillo.
    tops: list[int]  # A qué altura queda su cubo más alto.
    supports: Supports


def settle(bricks: list[Brick]) -> Pile:
    """Los deja caer, y comprueba de paso que no se atraviesan en la foto."""
    order = sorted(range(len(bricks)), key=lambda at: bricks[at].zs.start)
    lines, tops, ceilings = [0, *(at + 1 for at in order)], [0], [0]
    owners, supports = [GROUND] * SIDE**2, {}
    for number, at in enumerate(order, 1):
        xs, ys, zs = bricks[at]
        first = xs.start * SIDE + ys.start
        last = xs[-1] * SIDE + ys[-1]
        columns = slice(first, last + 1, SIDE if len(xs) > 1 else 1)
        below, level, under = owners[columns], -1, set[int]()
        for other in below:
            if ceilings[other] >= zs.start:
                raise InputError(
                    "este ladrillo ocupa un cubo que ya es del de la línea "
                    f"{lines[other]}.",
                    at + 1,
                )
            if tops[other] > level:
                level, under = tops[other], {other}
            elif tops[other] == level:
                under.add(other)
        owners[columns] = [number] * len(below)
        supports[number] = under
        tops.append(level + len(zs))
        ceilings.append(zs[-1])
    return Pile(lines, tops, supports)


def needed(supports: Supports) -> set[int]:
    """Los ladrillos que son el único apoyo de algún otro."""
    sole = (under for under in supports.values() if len(under) == 1)
    return set[int]().union(*sole) - {GROUND}


def part1(bricks: list[Brick]) -> int:
    """Cuántos ladrillos se pueden quitar, de uno en uno, sin que caiga nada."""
    return len(bricks) - len(needed(settle(bricks).supports))


def dominators(supports: Supports) -> list[int]:
    """El padre de cada ladrillo: el más alto de los que pueden tirarlo."""
    parents = [GROUND]
    for under in supports.values():
        a, *others = under
        for b in others:
            while a != b:
                if a > b:
                    a = parents[a]
                else:
                    b = parents[b]
        parents.append(a)
    return parents


def victims(parents: list[int]) -> list[int]:
    """Cuántos descendientes tiene cada ladrillo en ese árbol."""
    counts = [0] * len(parents)
    for number in range(len(parents) - 1, GROUND, -1):
        counts[parents[number]] += counts[number] + 1
    return counts


def part2(bricks: list[Brick]) -> int:
    """Cuántos caen en total, si se prueba a quitar cada uno."""
    return sum(victims(dominators(settle(bricks).supports))[1:])
