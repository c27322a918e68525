"""Cada pareja de antenas marca dos casillas, o toda su recta."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import combinations
from math import comb, gcd
from string import ascii_letters, digits

from pasoapaso import parsing

Cell = tuple[int, int]


@dataclass
class City:
    """El mapa. Importa qué antenas van juntas, y no cómo se llaman."""

    width: int
    height: int
    groups: list[list[Cell]]
    rows: list[str] = field(compare=False)

    @property
    def pair_count(self) -> int:
        """Cuántas parejas forman."""
        return sum(comb(len(group), 2) for group in self.groups)


Rule = Callable[[City, Cell, Cell], list[Cell]]  # Los antinodos de una pareja.


def parse(text: str) -> City:
    """El mapa. Un «#», que suele marcar un antinodo, es una casilla libre."""
    rows = parsing.grid(parsing.lines(text), ".#" + digits + ascii_letters)
    groups: dict[str, list[Cell]] = {}
    antennas = re.compile(r"\w").finditer
    for y, row in enumerate(rows):
        for antenna in antennas(row):
            groups.setdefault(antenna[0], []).append((antenna.start(), y))
    return City(len(rows[0]), len(rows), list(groups.values()), rows)


def pairs(city: City) -> Iterator[tuple[Cell, Cell]]:
    """Cada dos antenas de la misma frecuencia, una sola vez."""
    for group in city.groups:
        yield from combinations(group, 2)


def echoes(city: City, a: Cell, b: Cell) -> list[Cell]:
    """El reflejo de cada antena al otro lado de la otra, si cae en el mapa."""
    (x, y), (u, v) = a, b
    both = (2 * x - u, 2 * y - v), (2 * u - x, 2 * v - y)
    return [
        (i, j) for i, j in both if 0 <= i < city.width and 0 <= j < city.height
    ]


def line(city: City, a: Cell, b: Cell) -> list[Cell]:
    """Todas las casillas de su recta, de punta a punta."""
    (x, y), (u, v), width, height = a, b, city.width, city.height
    pieces = gcd(u - x, v - y)
    dx, dy = (u - x) // pieces, (v - y) // pieces
    while 0 <= x - dx < width and 0 <= y - dy < height:
        x, y = x - dx, y - dy
    cells = []
    while 0 <= x < width and 0 <= y < height:
        cells.append((x, y))
        x, y = x + dx, y + dy
    return cells


def antinodes(city: City, rule: Rule) -> set[Cell]:
    """Las casillas que marca alguna pareja."""
    return {cell for a, b in pairs(city) for cell in rule(city, a, b)}


def part1(city: City) -> int:
    """Cuántas casillas tienen el reflejo de una antena."""
    return len(antinodes(city, echoes))


def part2(city: City) -> int:
    """Cuántas están alineadas con dos antenas iguales."""
    return len(antinodes(city, line))
