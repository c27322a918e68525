"""Las cuencas del fondo: una cuenca es lo que se inunda sin cruzar un 9."""

import sys
from math import prod
from pathlib import Path

Cell = tuple[int, int]  # Columna y fila.
Heights = dict[Cell, int]


def parse(text: str) -> Heights:
    """La altura de cada casilla del mapa."""
    rows = enumerate(text.splitlines())
    return {(x, y): int(h) for y, row in rows for x, h in enumerate(row)}


def neighbours(heights: Heights, cell: Cell) -> list[Cell]:
    """Las casillas que la tocan por un lado y están en el mapa."""
    x, y = cell
    around = [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)]
    return [other for other in around if other in heights]


def low_points(heights: Heights) -> list[Cell]:
    """Las casillas más bajas que todas sus vecinas."""
    return [
        cell
        for cell, height in heights.items()
        if all(height < heights[other] for other in neighbours(heights, cell))
    ]


def part1(heights: Heights) -> int:
    return sum(heights[cell] + 1 for cell in low_points(heights))


def basin(heights: Heights, source: Cell) -> list[Cell]:
    """Las casillas a las que llega el agua desde `source`, por orden."""
    queue, wet = [source], {source}
    for cell in queue:  # La lista crece mientras la recorremos.
        for other in neighbours(heights, cell):
            if heights[other] < 9 and other not in wet:
                wet.add(other)
                queue.append(other)
    return queue


def part2(heights: Heights) -> int:
    """El producto de los tamaños de las tres mayores cuencas."""
    sizes = [len(basin(heights, low)) for low in low_points(heights)]
    return prod(sorted(sizes)[-3:])


if __name__ == "__main__":
    path = Path(sys.argv[1] if len(sys.argv) > 1 else "entrada.txt")
    heights = parse(path.read_text("utf-8-sig").rstrip())
    print("Parte 1:", part1(heights))
    print("Parte 2:", part2(heights))
