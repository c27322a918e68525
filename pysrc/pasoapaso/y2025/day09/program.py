"""El suelo del cine: se encoge, se pinta y se consulta con sumas acumuladas."""

import sys
from collections import Counter
from itertools import combinations, pairwise, product
from pathlib import Path

Tile = tuple[int, int]  # Columna y fila.


def parse(text: str) -> list[Tile]:
    """Las baldosas rojas, en su orden."""
    pairs = (line.split(",") for line in text.splitlines())
    return [(int(x), int(y)) for x, y in pairs]


def area(a: Tile, b: Tile) -> int:
    """Las baldosas del rectángulo que tiene esas dos esquinas opuestas."""
    return (abs(a[0] - b[0]) + 1) * (abs(a[1] - b[1]) + 1)


def part1(reds: list[Tile]) -> int:
    return max(area(a, b) for a, b in combinations(reds, 2))


def bands(values: set[int]) -> dict[int, int]:
    """El número de cada banda de un eje, según la coordenada en que empieza."""
    starts = sorted(values | {value + 1 for value in values})
    return {start: band for band, start in enumerate(starts)}


def compress(reds: list[Tile]) -> list[Tile]:
    """Las mismas baldosas, en un suelo con una casilla por cada bloque."""
    columns, rows = bands({x for x, _ in reds}), bands({y for _, y in reds})
    return [(columns[x], rows[y]) for x, y in reds]


def outside(loop: list[Tile]) -> dict[Tile, bool]:
    """Si cada casilla queda fuera del circuito, fila por fila."""
    border, walls = set[Tile](), set[Tile]()
    for (x1, y1), (x2, y2) in map(sorted, pairwise(loop + loop[:1])):
        border.update(product(range(x1, x2 + 1), range(y1, y2 + 1)))
        walls.update((x1, y) for y in range(y1, y2))
    floor, is_inside = {}, False
    width, height = (max(axis) + 1 for axis in zip(*loop, strict=True))
    for y, x in product(range(height), range(width)):
        is_inside ^= (x, y) in walls
        floor[x, y] = not is_inside and (x, y) not in border
    return floor


def prefix_sums(floor: dict[Tile, bool]) -> Counter[Tile]:
    """Cuántas casillas de fuera hay entre (0, 0) y cada una, incluidas."""
    sums = Counter[Tile]()
    for (x, y), is_out in floor.items():
        sums[x, y] = (
            is_out + sums[x - 1, y] + sums[x, y - 1] - sums[x - 1, y - 1]
        )
    return sums


def strays(sums: Counter[Tile], a: Tile, b: Tile) -> int:
    """Cuántas casillas de fuera tiene el rectángulo."""
    x1, x2 = min(a[0], b[0]) - 1, max(a[0], b[0])
    y1, y2 = min(a[1], b[1]) - 1, max(a[1], b[1])
    return sums[x2, y2] - sums[x1, y2] - sums[x2, y1] + sums[x1, y1]


def part2(reds: list[Tile]) -> int:
    loop = compress(reds)
    sums = prefix_sums(outside(loop))
    pairs = combinations(zip(reds, loop, strict=True), 2)
    return max(area(a, b) for (a, p), (b, q) in pairs if not strays(sums, p, q))


if __name__ == "__main__":
    path = Path(sys.argv[1] if len(sys.argv) > 1 else "entrada.txt")
    reds = parse(path.read_text("utf-8-sig").rstrip())
    print("Parte 1:", part1(reds))
    print("Parte 2:", part2(reds))
