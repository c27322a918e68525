"""El trineo: el bosque se repite, y el resto de dividir dice dónde mirar."""

import sys
from math import prod
from pathlib import Path

Forest = list[str]


def parse(text: str) -> Forest:
    """Las filas del mapa, de arriba abajo."""
    return text.splitlines()


def crashes(forest: Forest, right: int, down: int) -> int:
    """En cuántos árboles caemos bajando con esa pendiente."""
    width, height = len(forest[0]), len(forest)
    x = trees = 0
    for y in range(0, height, down):
        if forest[y][x] == "#":
            trees += 1
        x = (x + right) % width
    return trees


def part1(forest: Forest, right: int = 3, down: int = 1) -> int:
    return crashes(forest, right, down)


SLOPES = [(1, 1), (3, 1), (5, 1), (7, 1), (1, 2)]


def part2(forest: Forest) -> int:
    return prod(crashes(forest, right, down) for right, down in SLOPES)


if __name__ == "__main__":
    path = Path(sys.argv[1] if len(sys.argv) > 1 else "entrada.txt")
    forest = parse(path.read_text("utf-8-sig").rstrip())
    print("Parte 1:", part1(forest))
    print("Parte 2:", part2(forest))
