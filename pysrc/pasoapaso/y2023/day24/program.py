"""El granizo: rectas que se cortan, y seis ecuaciones para una pedrada."""

import re
import sys
from fractions import Fraction
from itertools import combinations
from pathlib import Path

Hail = tuple[int, ...]  # Un granizo: x, y, z, vx, vy, vz.


def parse(text: str) -> list[Hail]:
    lines = text.splitlines()
    return [tuple(map(int, re.findall(r"-?\d+", line))) for line in lines]


def instants(a: Hail, b: Hail) -> tuple[Fraction, Fraction] | None:
    """Cuándo pasa cada uno por el cruce de sus rectas, si es que se cruzan."""
    (x, y, _, vx, vy, _), (x2, y2, _, wx, wy, _) = a, b
    dx, dy, det = x2 - x, y2 - y, vx * wy - vy * wx
    if det == 0:
        return None
    return Fraction(dx * wy - dy * wx, det), Fraction(dx * vy - dy * vx, det)


def will_cross(a: Hail, b: Hail, low: int, high: int) -> bool:
    """Si a los dos les queda el cruce por delante, y dentro de la zona."""
    if not (when := instants(a, b)) or min(when) < 0:
        return False
    return all(low <= a[i] + a[i + 3] * when[0] <= high for i in (0, 1))


def part1(
    storm: list[Hail], low: int = 2 * 10**14, high: int = 4 * 10**14
) -> int:
    return sum(will_cross(a, b, low, high) for a, b in combinations(storm, 2))


Row = list[Fraction]  # Lo que multiplica a X, Y, Z, VX, VY y VZ, y el total.


def terms(hail: Hail) -> list[list[int]]:
    """Sus tres ecuaciones, una por plano, sin los productos de incógnitas."""
    x, y, z, vx, vy, vz = hail
    return [
        [vy, -vx, 0, -y, x, 0, x * vy - y * vx],
        [vz, 0, -vx, -z, 0, x, x * vz - z * vx],
        [0, vz, -vy, 0, -z, y, y * vz - z * vy],
    ]


def equations(storm: list[Hail]) -> list[Row]:
    """Las de cada granizo, menos las del primero."""
    return [
        [Fraction(a - b) for a, b in zip(row, first, strict=True)]
        for hail in storm[1:]
        for row, first in zip(terms(hail), terms(storm[0]), strict=True)
    ]


def clear(rows: list[Row], k: int) -> list[Row]:
    """El mismo sistema, con la incógnita k solo en la fila k."""
    at = next(i for i in range(k, len(rows)) if rows[i][k])
    pivot = [n / rows[at][k] for n in rows[at]]
    others = rows[:at] + rows[at + 1 :]
    rest = [[row[i] - row[k] * pivot[i] for i in range(7)] for row in others]
    return [*rest[:k], pivot, *rest[k:]]


def part2(storm: list[Hail]) -> int:
    rows = equations(storm)
    for k in range(6):
        rows = clear(rows, k)
    return int(sum(row[-1] for row in rows[:3]))


if __name__ == "__main__":
    path = Path(sys.argv[1] if len(sys.argv) > 1 else "entrada.txt")
    storm = parse(path.read_text("utf-8-sig").rstrip())
    print("Parte 1:", part1(storm))
    print("Parte 2:", part2(storm))
