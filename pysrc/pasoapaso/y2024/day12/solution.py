"""El huerto se corta en tiras horizontales, y se cosen las que se tocan.

Cada tira es un rectángulo, fácil de medir, y cada costura descuenta la valla
y los lados que hace desaparecer.
"""

import re
from collections.abc import Iterator
from operator import mul
from string import ascii_uppercase
from typing import NamedTuple

from pasoapaso import parsing

Garden = list[str]
Strip = tuple[int, int, str]  # Su primera columna, la que sigue, y su planta.


class Survey(NamedTuple):
    """Un dato por tira. La primera de cada región lleva los de toda ella."""

    parent: list[int]  # Otra anterior de su región; en la primera, ella misma.
    area: list[int]
    perimeter: list[int]
    sides: list[int]


def parse(text: str) -> Garden:
    """Las filas del huerto, si es un rectángulo de letras."""
    return parsing.grid(parsing.lines(text), ascii_uppercase)


def cut(garden: Garden) -> list[Strip]:
    """Todas las tiras, en orden de lectura."""
    runs = re.compile(r"(.)\1*").finditer
    return [(m.start(), m.end(), m[1]) for row in garden for m in runs(row)]


def seams(strips: list[Strip], width: int) -> Iterator[tuple[int, ...]]:
    """Dos tiras iguales que se tocan, cuánto, y sus extremos a ras."""
    upper, lower = 0, 1 + next(i for i, s in enumerate(strips) if s[1] == width)
    while lower < len(strips):
        (a, b, above), (c, d, below) = strips[upper], strips[lower]
        if above == below:
            yield upper, lower, min(b, d) - max(a, c), (a == c) + (b == d)
        upper += b <= d
        lower += d <= b


def root(parent: list[int], strip: int) -> int:
    """La primera tira de su región. De paso, acorta el camino hasta ella."""
    while (up := parent[strip]) != strip:
        parent[strip] = parent[up]
        strip = parent[up]
    return strip


def survey(strips: list[Strip], width: int) -> Survey:
    """Las medidas de cada región."""
    parent = list(range(len(strips)))
    area = [end - start for start, end, _ in strips]
    perimeter, sides = [2 * size + 2 for size in area], [4] * len(strips)
    for upper, lower, shared, aligned in seams(strips, width):
        first, other = root(parent, upper), root(parent, lower)
        if other < first:
            first, other = other, first
        if first != other:
            parent[other] = first
            area[first] += area[other]
            perimeter[first] += perimeter[other]
            sides[first] += sides[other]
            area[other] = 0
        perimeter[first] -= 2 * shared
        sides[first] -= 2 * aligned
    return Survey(parent, area, perimeter, sides)


def part1(garden: Garden) -> int:
    """La suma de área por perímetro."""
    found = survey(cut(garden), len(garden[0]))
    return sum(map(mul, found.area, found.perimeter))


def part2(garden: Garden) -> int:
    """La suma de área por número de lados."""
    found = survey(cut(garden), len(garden[0]))
    return sum(map(mul, found.area, found.sides))
