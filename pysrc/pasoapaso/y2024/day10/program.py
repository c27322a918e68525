"""Se recorren todos los senderos, y se apunta en qué cima acaba cada uno."""

import sys
from pathlib import Path

Cell = tuple[int, int]  # Columna y fila.
Heights = dict[Cell, int]


def parse(text: str) -> Heights:
    """La altura de cada casilla que se puede pisar."""
    rows = enumerate(text.splitlines())
    cells = (((x, y), c) for y, row in rows for x, c in enumerate(row))
    return {cell: int(symbol) for cell, symbol in cells if symbol != "."}


def uphill(heights: Heights, cell: Cell) -> list[Cell]:
    """Las vecinas que están justo un nivel más arriba."""
    x, y = cell
    around = (x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1)
    return [at for at in around if heights.get(at) == heights[cell] + 1]


def summits(heights: Heights, cell: Cell) -> list[Cell]:
    """Dónde acaba cada uno de los senderos que suben desde esa casilla."""
    if heights[cell] == 9:
        return [cell]
    return [top for at in uphill(heights, cell) for top in summits(heights, at)]


def trailheads(heights: Heights) -> list[Cell]:
    """Las casillas de las que puede salir un sendero."""
    return [cell for cell in heights if heights[cell] == 0]


def part1(heights: Heights) -> int:
    """A cuántas cimas se llega desde cada inicio, en total."""
    return sum(len(set(summits(heights, at))) for at in trailheads(heights))


def part2(heights: Heights) -> int:
    """Cuántos senderos hay."""
    return sum(len(summits(heights, at)) for at in trailheads(heights))


if __name__ == "__main__":
    path = Path(sys.argv[1] if len(sys.argv) > 1 else "entrada.txt")
    heights = parse(path.read_text("utf-8-sig").rstrip())
    print("Parte 1:", part1(heights))
    print("Parte 2:", part2(heights))
