"""El bosque: cada árbol mira en cuatro direcciones, y las cuatro son listas."""

import sys
from math import prod
from pathlib import Path

Line = list[int]  # Alturas, una detrás de otra.
Forest = list[Line]


def parse(text: str) -> Forest:
    """La altura de cada árbol, por filas."""
    return [[int(digit) for digit in row] for row in text.splitlines()]


def views(forest: Forest) -> list[tuple[int, list[Line]]]:
    """La altura de cada árbol y lo que tiene a cada lado, de cerca a lejos."""
    columns = [list(column) for column in zip(*forest, strict=True)]
    return [
        (row[x], [row[:x][::-1], row[x + 1 :], col[:y][::-1], col[y + 1 :]])
        for y, row in enumerate(forest)
        for x, col in enumerate(columns)
    ]


def is_clear(height: int, line: Line) -> bool:
    """Si todos los árboles de ese lado son más bajos."""
    return all(other < height for other in line)


def part1(forest: Forest) -> int:
    return sum(
        any(is_clear(height, line) for line in lines)
        for height, lines in views(forest)
    )


def reach(height: int, line: Line) -> int:
    """Cuántos árboles se ven por ese lado, incluido el que tapa el resto."""
    for distance, other in enumerate(line, 1):
        if other >= height:
            return distance
    return len(line)


def part2(forest: Forest) -> int:
    return max(
        prod(reach(height, line) for line in lines)
        for height, lines in views(forest)
    )


if __name__ == "__main__":
    path = Path(sys.argv[1] if len(sys.argv) > 1 else "entrada.txt")
    forest = parse(path.read_text("utf-8-sig").rstrip())
    print("Parte 1:", part1(forest))
    print("Parte 2:", part2(forest))
