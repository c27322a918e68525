"""Puntos del espacio, y las 24 maneras de girarlos."""

from typing import NamedTuple

Vector = tuple[int, int, int]
Cloud = list[Vector]  # Las balizas que ve un escáner.

ORIGIN = 0, 0, 0


def minus(a: Vector, b: Vector) -> Vector:
    """La flecha que va de `b` a `a`."""
    return a[0] - b[0], a[1] - b[1], a[2] - b[2]


def cross(a: Vector, b: Vector) -> Vector:
    """El producto vectorial: el tercer eje, dados los dos primeros."""
    (ax, ay, az), (bx, by, bz) = a, b
    return ay * bz - az * by, az * bx - ax * bz, ax * by - ay * bx


# Un giro: hacia dónde apuntan los ejes x, y, z del escáner.
Rotation = tuple[Vector, Vector, Vector]

AXES = [(1, 0, 0), (0, 1, 0), (0, 0, 1), (-1, 0, 0), (0, -1, 0), (0, 0, -1)]
ROTATIONS: list[Rotation] = [
    (x, y, cross(x, y)) for x in AXES for y in AXES if cross(x, y) != ORIGIN
]


def turn(point: Vector, rotation: Rotation) -> Vector:
    """Adónde se llega dando esos pasos por los tres ejes girados."""
    (x, y, z), (i, j, k) = point, rotation
    return (
        x * i[0] + y * j[0] + z * k[0],
        x * i[1] + y * j[1] + z * k[1],
        x * i[2] + y * j[2] + z * k[2],
    )


class Pose(NamedTuple):
    """Cómo está orientado un escáner, y dónde está."""

    rotation: Rotation
    position: Vector

    def place(self, cloud: Cloud) -> Cloud:
        """Sus balizas, en las coordenadas del mapa."""
        dx, dy, dz = self.position
        turned = (turn(beacon, self.rotation) for beacon in cloud)
        return [(x + dx, y + dy, z + dz) for x, y, z in turned]
