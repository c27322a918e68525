"""Guirnaldas: las parejas, de menor a mayor distancia, y un union-find."""

import sys
from collections import Counter
from itertools import combinations
from math import dist, prod
from pathlib import Path

Box = tuple[int, ...]  # x, y, z.


def parse(text: str) -> list[Box]:
    return [tuple(map(int, line.split(","))) for line in text.splitlines()]


def closest_first(boxes: list[Box]) -> list[tuple[Box, Box]]:
    """Todas las parejas, cada una una vez, empezando por la más cercana."""
    return sorted(combinations(boxes, 2), key=lambda pair: dist(*pair))


Parents = dict[Box, Box]  # A quién apunta cada caja; una raíz, a sí misma.


def find(parents: Parents, box: Box) -> Box:
    """La raíz del circuito de esa caja. De paso, acorta el camino."""
    while parents[box] != box:
        parents[box] = parents[parents[box]]
        box = parents[box]
    return box


def union(parents: Parents, a: Box, b: Box) -> bool:
    """Junta los circuitos de las dos cajas, y dice si eran distintos."""
    a, b = find(parents, a), find(parents, b)
    parents[a] = b
    return a != b


def part1(boxes: list[Box], pairs: int = 1000) -> int:
    parents = {box: box for box in boxes}
    for a, b in closest_first(boxes)[:pairs]:
        union(parents, a, b)
    sizes = Counter(find(parents, box) for box in boxes)
    return prod(size for _, size in sizes.most_common(3))


def part2(boxes: list[Box]) -> int:
    parents = {box: box for box in boxes}
    circuits = len(boxes)
    for a, b in closest_first(boxes):
        circuits -= union(parents, a, b)
        if circuits == 1:
            break
    return a[0] * b[0]


if __name__ == "__main__":
    path = Path(sys.argv[1] if len(sys.argv) > 1 else "entrada.txt")
    boxes = parse(path.read_text("utf-8-sig").rstrip())
    print("Parte 1:", part1(boxes))
    print("Parte 2:", part2(boxes))
