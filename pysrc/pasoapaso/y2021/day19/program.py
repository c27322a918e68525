"""Los escáneres: con el giro bueno, doce balizas votan por el mismo sitio."""

import sys
from collections import Counter
from itertools import combinations
from math import comb
from pathlib import Path

Vector = tuple[int, int, int]
Cloud = list[Vector]  # Las balizas que ve un escáner.


def read_cloud(report: str) -> Cloud:
    """Las balizas de un informe, sin su título."""
    rows = [line.split(",") for line in report.splitlines()[1:]]
    return [(int(x), int(y), int(z)) for x, y, z in rows]


def parse(text: str) -> list[Cloud]:
    """Lo que ve cada escáner, en sus propias coordenadas."""
    return [read_cloud(report) for report in text.split("\n\n")]


def minus(a: Vector, b: Vector) -> Vector:
    """La flecha que va de `b` a `a`."""
    return a[0] - b[0], a[1] - b[1], a[2] - b[2]


def votes(fixed: Cloud, turned: Cloud) -> Counter[Vector]:
    """Cuántas balizas coinciden con cada desplazamiento."""
    return Counter(minus(a, b) for a in fixed for b in turned)


def cross(a: Vector, b: Vector) -> Vector:
    """El producto vectorial: el tercer eje, dados los dos primeros."""
    (ax, ay, az), (bx, by, bz) = a, b
    return ay * bz - az * by, az * bx - ax * bz, ax * by - ay * bx


Rotation = tuple[Vector, Vector, Vector]  # Adónde apuntan los ejes x, y, z.
AXES = [(1, 0, 0), (0, 1, 0), (0, 0, 1), (-1, 0, 0), (0, -1, 0), (0, 0, -1)]
ROTATIONS = [
    (x, y, cross(x, y)) for x in AXES for y in AXES if any(cross(x, y))
]


def turn(point: Vector, rotation: Rotation) -> Vector:
    """Adónde se llega dando esos pasos por los tres ejes girados."""
    x, y, z = point
    u, v, w = (x * i + y * j + z * k for i, j, k in zip(*rotation, strict=True))
    return u, v, w


Placed = tuple[Vector, Cloud]  # Un escáner y sus balizas, ya en el mapa.


def align(fixed: Cloud, loose: Cloud, overlap: int) -> Placed | None:
    """Dónde queda `loose` al encajarlo con `fixed`, si encaja."""
    for rotation in ROTATIONS:
        turned = [turn(beacon, rotation) for beacon in loose]
        [((dx, dy, dz), amount)] = votes(fixed, turned).most_common(1)
        if amount >= overlap:
            moved = [(x + dx, y + dy, z + dz) for x, y, z in turned]
            return (dx, dy, dz), moved
    return None


def distances(cloud: Cloud) -> Counter[int]:
    """Cuántas parejas de balizas hay a cada distancia, al cuadrado."""
    arrows = (minus(a, b) for a, b in combinations(cloud, 2))
    return Counter(x * x + y * y + z * z for x, y, z in arrows)


def assemble(scanners: list[Cloud], overlap: int) -> list[Placed]:
    """Todos los escáneres, en las coordenadas del primero."""
    prints = [distances(cloud) for cloud in scanners]
    placed = {0: ((0, 0, 0), scanners[0])}
    queue = [0]
    for anchor in queue:
        _, fixed = placed[anchor]
        for other in set(range(len(scanners))) - set(placed):
            if (prints[anchor] & prints[other]).total() < comb(overlap, 2):
                continue
            if fit := align(fixed, scanners[other], overlap):
                placed[other] = fit
                queue.append(other)
    return [placed[number] for number in range(len(scanners))]


def part1(scanners: list[Cloud], overlap: int = 12) -> int:
    placed = assemble(scanners, overlap)
    return len({beacon for _, cloud in placed for beacon in cloud})


def part2(scanners: list[Cloud], overlap: int = 12) -> int:
    positions = [position for position, _ in assemble(scanners, overlap)]
    arrows = (minus(a, b) for a in positions for b in positions)
    return max(abs(x) + abs(y) + abs(z) for x, y, z in arrows)


if __name__ == "__main__":
    path = Path(sys.argv[1] if len(sys.argv) > 1 else "entrada.txt")
    scanners = parse(path.read_text("utf-8-sig").rstrip())
    print("Parte 1:", part1(scanners))
    print("Parte 2:", part2(scanners))
