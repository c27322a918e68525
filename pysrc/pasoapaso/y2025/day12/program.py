"""Regalos bajo el árbol: dos cuentas fáciles y, si no deciden, una búsqueda."""

import re
import sys
from pathlib import Path

Shape = frozenset[tuple[int, int]]  # La fila y la columna de cada casilla.
Region = list[int]  # El ancho, el alto y cuántos regalos de cada forma.
Farm = tuple[list[Shape], list[Region]]


def parse(text: str) -> Farm:
    """Las formas y las regiones."""
    *drawings, orders = (block.splitlines() for block in text.split("\n\n"))
    shapes = [
        frozenset(
            (y, x) for y in range(3) for x in range(3) if rows[y][x] == "#"
        )
        for _, *rows in drawings
    ]
    return shapes, [[*map(int, re.findall(r"\d+", line))] for line in orders]


def poses(shape: Shape) -> set[Shape]:
    """Sus posturas distintas, cada una con su primera casilla en (0, 0)."""
    found = set()
    for turn in range(8):
        cells = [(x, y) if turn % 2 else (y, -x) for y, x in shape]
        top, left = min(cells)
        shape = frozenset((y - top, x - left) for y, x in cells)
        found.add(shape)
    return found


def search(shapes: list[Shape], region: Region, spare: int) -> bool:
    """Si los regalos encajan sin dejar más de `spare` huecos por el camino."""
    short, long = sorted(region[:2])
    floor = frozenset((y, x) for y in range(long) for x in range(short))
    options = [(i, pose) for i, s in enumerate(shapes) for pose in poses(s)]
    stack, seen = [(floor, tuple(region[2:]), spare)], set()
    while stack:
        free, left, spare = state = stack.pop()
        if not any(left):
            return True
        if state in seen:
            continue
        seen.add(state)
        y, x = min(free)
        if spare:
            stack.append((free - {(y, x)}, left, spare - 1))
        for i, pose in options:
            if left[i] and (gift := {(y + v, x + u) for v, u in pose}) <= free:
                fewer = (*left[:i], left[i] - 1, *left[i + 1 :])
                stack.append((free - gift, fewer, spare))
    return False


def fits(shapes: list[Shape], region: Region) -> bool:
    """Si caben todos. Solo busca cuando ninguna de las dos cotas decide."""
    width, height, *counts = region
    if sum(counts) <= (width // 3) * (height // 3):
        return True
    area = sum(n * len(shape) for n, shape in zip(counts, shapes, strict=True))
    spare = width * height - area
    return spare >= 0 and search(shapes, region, spare)


def part1(farm: Farm) -> int:
    shapes, regions = farm
    return sum(fits(shapes, region) for region in regions)


if __name__ == "__main__":
    path = Path(sys.argv[1] if len(sys.argv) > 1 else "entrada.txt")
    farm = parse(path.read_text("utf-8-sig").rstrip())
    print("Parte 1:", part1(farm))
