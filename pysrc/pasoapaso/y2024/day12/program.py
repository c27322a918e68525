"""El huerto: una región tiene tantos lados como esquinas."""

import sys
from collections.abc import Iterator
from pathlib import Path

Cell = tuple[int, int]  # Columna y fila.
Garden = dict[Cell, str]
Region = set[Cell]


def parse(text: str) -> Garden:
    """La planta de cada parcela."""
    rows = enumerate(text.splitlines())
    return {(x, y): plant for y, row in rows for x, plant in enumerate(row)}


def beside(cell: Cell) -> list[Cell]:
    """Las cuatro casillas con las que comparte un borde."""
    x, y = cell
    return [(x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1)]


def regions(garden: Garden) -> Iterator[Region]:
    """Cada grupo de parcelas iguales y conectadas."""
    seen: set[Cell] = set()
    for start, plant in garden.items():
        if start not in seen:
            region, pending = {start}, [start]
            while pending:
                for cell in beside(pending.pop()):
                    if garden.get(cell) == plant and cell not in region:
                        region.add(cell)
                        pending.append(cell)
            seen |= region
            yield region


def perimeter(region: Region) -> int:
    """Cuántos bordes de sus parcelas dan a otra cosa."""
    return sum(other not in region for cell in region for other in beside(cell))


def part1(garden: Garden) -> int:
    return sum(len(region) * perimeter(region) for region in regions(garden))


def corners(region: Region) -> int:
    """Cuántas veces gira su valla, hacia un lado o hacia el otro."""
    total = 0
    for x, y in region:
        for i, j in (-1, -1), (1, -1), (-1, 1), (1, 1):
            across, down = (x + i, y) in region, (x, y + j) in region
            is_outer = not across and not down
            is_inner = across and down and (x + i, y + j) not in region
            total += is_outer or is_inner
    return total


def part2(garden: Garden) -> int:
    return sum(len(region) * corners(region) for region in regions(garden))


if __name__ == "__main__":
    path = Path(sys.argv[1] if len(sys.argv) > 1 else "entrada.txt")
    garden = parse(path.read_text("utf-8-sig").rstrip())
    print("Parte 1:", part1(garden))
    print("Parte 2:", part2(garden))
