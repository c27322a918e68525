"""Las antenas: dos puntos dan un paso, y el paso se repite."""

import sys
from collections import defaultdict
from itertools import permutations
from math import gcd
from pathlib import Path

Cell = tuple[int, int]  # Columna y fila.
City = dict[Cell, str]


def parse(text: str) -> City:
    """El símbolo de cada casilla del mapa."""
    rows = enumerate(text.splitlines())
    return {(x, y): symbol for y, row in rows for x, symbol in enumerate(row)}


def pairs(city: City) -> list[tuple[Cell, ...]]:
    """Cada dos antenas de la misma frecuencia, en los dos órdenes."""
    groups = defaultdict(list)
    for cell, symbol in city.items():
        if symbol.isalnum():
            groups[symbol].append(cell)
    return [pair for g in groups.values() for pair in permutations(g, 2)]


def part1(city: City) -> int:
    antinodes = {(2 * u - x, 2 * v - y) for (x, y), (u, v) in pairs(city)}
    return len(antinodes & city.keys())


def part2(city: City) -> int:
    antinodes = set()
    for (x, y), (u, v) in pairs(city):
        pieces = gcd(u - x, v - y)
        dx, dy = (u - x) // pieces, (v - y) // pieces
        while (x, y) in city:
            antinodes.add((x, y))
            x, y = x + dx, y + dy
    return len(antinodes)


if __name__ == "__main__":
    path = Path(sys.argv[1] if len(sys.argv) > 1 else "entrada.txt")
    city = parse(path.read_text("utf-8-sig").rstrip())
    print("Parte 1:", part1(city))
    print("Parte 2:", part2(city))
