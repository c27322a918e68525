"""Los sensores: una fila son unos tramos, y el hueco, un cruce de bordes."""

import re
import sys
from collections.abc import Iterator
from itertools import product
from pathlib import Path
from typing import NamedTuple

Spot = tuple[int, int]


class Sensor(NamedTuple):
    x: int
    y: int
    radius: int
    beacon: Spot


def parse(text: str) -> list[Sensor]:
    """Cada sensor, con la distancia a su baliza."""
    sensors = []
    for line in text.splitlines():
        x, y, bx, by = map(int, re.findall(r"-?\d+", line))
        sensors.append(Sensor(x, y, abs(x - bx) + abs(y - by), (bx, by)))
    return sensors


Span = tuple[int, int]  # La primera columna y la última.


def chords(sensors: list[Sensor], row: int) -> list[Span]:
    """El tramo de la fila que cubre cada sensor, de izquierda a derecha."""
    spare = ((x, radius - abs(y - row)) for x, y, radius, _ in sensors)
    return sorted((x - half, x + half) for x, half in spare if half >= 0)


def merge(spans: list[Span]) -> list[Span]:
    """Lo mismo que cubren esos tramos ordenados, sin solapes."""
    merged: list[Span] = []
    for low, high in spans:
        if merged and low <= merged[-1][1] + 1:
            merged[-1] = merged[-1][0], max(merged[-1][1], high)
        else:
            merged.append((low, high))
    return merged


def part1(sensors: list[Sensor], row: int = 2_000_000) -> int:
    covered = sum(high - low + 1 for low, high in merge(chords(sensors, row)))
    return covered - len({s.beacon for s in sensors if s.beacon[1] == row})


def crossings(sensors: list[Sensor]) -> Iterator[Spot]:
    """Dónde se cruzan las diagonales que pasan rozando los rombos."""
    sums = {s.x + s.y + s.radius + gap for s in sensors for gap in (1, 2)}
    diffs = {s.x - s.y + s.radius + gap for s in sensors for gap in (1, 2)}
    for u, v in product(sums, diffs):
        if (u + v) % 2 == 0:
            yield (u + v) // 2, (u - v) // 2


def is_hidden(sensors: list[Sensor], x: int, y: int, limit: int) -> bool:
    """Si la casilla es de la zona de búsqueda y ningún sensor la alcanza."""
    is_inside = 0 <= x <= limit and 0 <= y <= limit
    return is_inside and all(
        abs(x - s.x) + abs(y - s.y) > s.radius for s in sensors
    )


def part2(sensors: list[Sensor], limit: int = 4_000_000) -> int:
    x, y = next(c for c in crossings(sensors) if is_hidden(sensors, *c, limit))
    return 4_000_000 * x + y


if __name__ == "__main__":
    path = Path(sys.argv[1] if len(sys.argv) > 1 else "entrada.txt")
    sensors = parse(path.read_text("utf-8-sig").rstrip())
    print("Parte 1:", part1(sensors))
    print("Parte 2:", part2(sensors))
