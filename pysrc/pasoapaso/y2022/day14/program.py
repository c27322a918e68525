"""La arena: cada grano cae hasta que no puede más, y pasa a ser obstáculo."""

import sys
from itertools import pairwise, product
from pathlib import Path

Cell = tuple[int, int]  # Columna y profundidad.
SOURCE = 500, 0


def between(a: int, b: int) -> range:
    """De uno a otro, con los dos, vengan en el orden que vengan."""
    return range(min(a, b), max(a, b) + 1)


def parse(text: str) -> set[Cell]:
    """Las casillas de roca."""
    rock: set[Cell] = set()
    for line in text.splitlines():
        corners = [[*map(int, pair.split(","))] for pair in line.split("->")]
        for (x1, y1), (x2, y2) in pairwise(corners):
            rock.update(product(between(x1, x2), between(y1, y2)))
    return rock


def fall(filled: set[Cell], bottom: int) -> Cell:
    """Dónde se posa un grano, o por dónde llega a la fila `bottom`."""
    x, y = SOURCE
    while y < bottom:
        for dx in 0, -1, 1:
            if (x + dx, y + 1) not in filled:
                x, y = x + dx, y + 1
                break
        else:
            break
    return x, y


def part1(rock: set[Cell]) -> int:
    filled, bottom = set(rock), max(y for _, y in rock) + 1
    while SOURCE not in filled and (grain := fall(filled, bottom))[1] < bottom:
        filled.add(grain)
    return len(filled - rock)


def part2(rock: set[Cell]) -> int:
    filled, floor = set(rock), max(y for _, y in rock) + 2
    while SOURCE not in filled:
        filled.add(fall(filled, floor - 1))
    return len(filled - rock)


if __name__ == "__main__":
    path = Path(sys.argv[1] if len(sys.argv) > 1 else "entrada.txt")
    rock = parse(path.read_text("utf-8-sig").rstrip())
    print("Parte 1:", part1(rock))
    print("Parte 2:", part2(rock))
