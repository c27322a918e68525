"""Primero el mapa; después, lo que vería de él cada escáner.

Los escáneres ocupan celdas de una red, con tres balizas junto a cada esquina:
dos celdas que se tocan por una cara comparten cuatro esquinas, doce balizas.
"""

from itertools import product
from random import Random

from pasoapaso.y2021.day19.geometry import (
    AXES,
    ORIGIN,
    ROTATIONS,
    Cloud,
    Vector,
    minus,
    turn,
)

# Con estos márgenes, cada escáner tiene a menos de 1000 solo lo de su celda.
HALF_CELL = 600
CORNER_SPREAD = 280
CENTRE_SPREAD = 95


def generate(rng: Random, size: int) -> str:
    """Los informes de `size` escáneres, cada uno girado a su manera."""
    reports = []
    for number, (position, beacons) in enumerate(plant(rng, size)):
        rotation = rng.choice(ROTATIONS)
        seen = [turn(minus(beacon, position), rotation) for beacon in beacons]
        rng.shuffle(seen)
        lines = [f"{x},{y},{z}" for x, y, z in seen]
        reports.append("\n".join([f"--- scanner {number} ---", *lines]))
    return "\n\n".join(reports)


def plant(rng: Random, size: int) -> list[tuple[Vector, Cloud]]:
    """Dónde está de verdad cada escáner, y las balizas que alcanza."""
    corners: dict[Vector, Cloud] = {}
    scanners = []
    for x, y, z in cells(rng, size):
        centre = 2 * x, 2 * y, 2 * z
        position, *beacons = near(rng, centre, CENTRE_SPREAD, rng.randint(2, 3))
        for dx, dy, dz in product((-1, 1), repeat=3):
            corner = minus(centre, (dx, dy, dz))
            if corner not in corners:
                corners[corner] = near(rng, corner, CORNER_SPREAD, 3)
            beacons += corners[corner]
        scanners.append((position, beacons))
    rng.shuffle(scanners)
    return scanners


def cells(rng: Random, size: int) -> list[Vector]:
    """Celdas unidas por sus caras, que tienden a formar ramas."""
    grown = [ORIGIN]
    taken = set(grown)
    while len(grown) < size:
        cell = minus(rng.choice(grown), rng.choice(AXES))
        touching = sum(minus(cell, axis) in taken for axis in AXES)
        if cell not in taken and (touching == 1 or rng.random() < 0.25):
            grown.append(cell)
            taken.add(cell)
    return grown


def near(rng: Random, node: Vector, spread: int, amount: int) -> Cloud:
    """Puntos distintos alrededor de un nudo, dado en medias celdas."""
    points: Cloud = []
    while len(points) < amount:
        x, y, z = (HALF_CELL * at + rng.randint(-spread, spread) for at in node)
        if (x, y, z) not in points:
            points.append((x, y, z))
    return points
