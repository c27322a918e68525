"""El esquema del motor: cada número mira el marco que lo rodea."""

import re
import sys
from collections import defaultdict
from math import prod
from pathlib import Path

Cell = tuple[int, int]  # Columna y fila.
Number = tuple[int, dict[Cell, str]]  # Su valor, y los símbolos que toca.


def box(y: int, start: int, end: int) -> list[Cell]:
    """Las columnas de `start` a `end - 1` en la fila `y`, con su marco."""
    return [
        (i, j) for j in (y - 1, y, y + 1) for i in range(start - 1, end + 1)
    ]


def parse(text: str) -> list[Number]:
    """Todos los números del esquema, también los repetidos."""
    rows = text.splitlines()
    symbols = {
        (x, y): character
        for y, row in enumerate(rows)
        for x, character in enumerate(row)
        if character not in ".0123456789"
    }
    numbers = []
    for y, row in enumerate(rows):
        for match in re.finditer(r"\d+", row):
            cells = box(y, match.start(), match.end())
            near = {cell: symbols[cell] for cell in cells if cell in symbols}
            numbers.append((int(match.group()), near))
    return numbers


def part1(numbers: list[Number]) -> int:
    return sum(value for value, near in numbers if near)


def part2(numbers: list[Number]) -> int:
    stars: dict[Cell, list[int]] = defaultdict(list)
    for value, near in numbers:
        for cell, symbol in near.items():
            if symbol == "*":
                stars[cell].append(value)
    return sum(prod(values) for values in stars.values() if len(values) == 2)


if __name__ == "__main__":
    path = Path(sys.argv[1] if len(sys.argv) > 1 else "entrada.txt")
    numbers = parse(path.read_text("utf-8-sig").rstrip())
    print("Parte 1:", part1(numbers))
    print("Parte 2:", part2(numbers))
