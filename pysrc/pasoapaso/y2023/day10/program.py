"""El circuito de tuberías: se sigue desde la S y se cruza fila por fila."""

import sys
from itertools import pairwise
from pathlib import Path

Cell = tuple[int, int]  # Columna y fila.
Field = dict[Cell, str]


def parse(text: str) -> Field:
    """El símbolo de cada casilla, en orden de lectura."""
    rows = enumerate(text.splitlines())
    return {(x, y): symbol for y, row in rows for x, symbol in enumerate(row)}


NORTH, SOUTH, WEST, EAST = (0, -1), (0, 1), (-1, 0), (1, 0)
MOUTHS = {
    "|": [NORTH, SOUTH],
    "-": [WEST, EAST],
    "L": [NORTH, EAST],
    "J": [NORTH, WEST],
    "7": [SOUTH, WEST],
    "F": [SOUTH, EAST],
    "S": [NORTH, SOUTH, WEST, EAST],
}


def exits(field: Field, cell: Cell) -> list[Cell]:
    """Las casillas a las que apuntan las bocas de esta."""
    mouths = MOUTHS.get(field.get(cell, "."), [])
    return [(cell[0] + dx, cell[1] + dy) for dx, dy in mouths]


def follow(field: Field) -> list[Cell]:
    """Las casillas del circuito, en orden, empezando por la S."""
    start = next(cell for cell in field if field[cell] == "S")
    here = next(c for c in exits(field, start) if start in exits(field, c))
    loop = [start]
    while here != start:
        (ahead,) = (cell for cell in exits(field, here) if cell != loop[-1])
        loop.append(here)
        here = ahead
    return loop


def part1(field: Field) -> int:
    return len(follow(field)) // 2


def walls(loop: list[Cell]) -> set[Cell]:
    """Las casillas del circuito que están unidas con la de debajo."""
    steps = pairwise(loop + loop[:1])
    return {min(a, b) for a, b in steps if a[0] == b[0]}


def enclosed(field: Field, loop: list[Cell]) -> list[Cell]:
    """Las casillas que tienen a su izquierda un número impar de paredes."""
    pipe, crossings = set(loop), walls(loop)
    inside, is_inside = [], False
    for cell in field:
        is_inside ^= cell in crossings
        if is_inside and cell not in pipe:
            inside.append(cell)
    return inside


def part2(field: Field) -> int:
    return len(enclosed(field, follow(field)))


if __name__ == "__main__":
    path = Path(sys.argv[1] if len(sys.argv) > 1 else "entrada.txt")
    field = parse(path.read_text("utf-8-sig").rstrip())
    print("Parte 1:", part1(field))
    print("Parte 2:", part2(field))
