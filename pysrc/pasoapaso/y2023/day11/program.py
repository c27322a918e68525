"""El universo se estira: cambian las coordenadas, y el mapa no se toca."""

import sys
from itertools import combinations
from pathlib import Path

Galaxy = tuple[int, int]  # Columna y fila.


def parse(text: str) -> list[Galaxy]:
    """Dónde está cada galaxia en la foto."""
    rows = enumerate(text.splitlines())
    return [(x, y) for y, row in rows for x, c in enumerate(row) if c == "#"]


def stretch(values: list[int], factor: int) -> list[int]:
    """Las coordenadas de un eje, si cada línea vacía vale por `factor`."""
    empty = set(range(max(values))) - set(values)
    return [v + (factor - 1) * sum(gap < v for gap in empty) for v in values]


def total(galaxies: list[Galaxy], factor: int) -> int:
    """La suma de las distancias de todas las parejas, tras la expansión."""
    xs = stretch([x for x, _ in galaxies], factor)
    ys = stretch([y for _, y in galaxies], factor)
    pairs = combinations(zip(xs, ys, strict=True), 2)
    return sum(abs(x1 - x2) + abs(y1 - y2) for (x1, y1), (x2, y2) in pairs)


def part1(galaxies: list[Galaxy]) -> int:
    return total(galaxies, 2)


def part2(galaxies: list[Galaxy], factor: int = 1_000_000) -> int:
    return total(galaxies, factor)


if __name__ == "__main__":
    path = Path(sys.argv[1] if len(sys.argv) > 1 else "entrada.txt")
    galaxies = parse(path.read_text("utf-8-sig").rstrip())
    print("Parte 1:", part1(galaxies))
    print("Parte 2:", part2(galaxies))
