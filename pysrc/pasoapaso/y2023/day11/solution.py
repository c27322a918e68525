"""En vez de medir cada pareja, contamos cuántas cruzan cada línea."""

from collections.abc import Iterator
from typing import NamedTuple

from pasoapaso import parsing
from pasoapaso.errors import InputError


class Sky(NamedTuple):
    """La foto, fila a fila."""

    rows: list[str]

    def census(self) -> tuple[list[int], list[int]]:
        """Cuántas galaxias hay en cada columna, y cuántas en cada fila."""
        cells, width = "".join(self.rows), len(self.rows[0])
        columns = [cells[x::width].count("#") for x in range(width)]
        return columns, [row.count("#") for row in self.rows]


def parse(text: str) -> Sky:
    """La foto, si es un rectángulo con alguna galaxia."""
    rows = parsing.grid(parsing.lines(text), ".#")
    if "#" not in text:
        raise InputError("no hay ninguna galaxia: esperaba algún «#».")
    return Sky(rows)


def tolls(census: list[int], factor: int) -> Iterator[tuple[int, int]]:
    """Por cada línea: las parejas que pasan a la siguiente, y lo que pagan."""
    behind, ahead = 0, sum(census)
    for galaxies in census:
        behind, ahead = behind + galaxies, ahead - galaxies
        yield behind * ahead, 1 if galaxies else factor


def total(sky: Sky, factor: int) -> int:
    """La suma de todas las distancias, que es la de todos los peajes."""
    return sum(
        pairs * price
        for census in sky.census()
        for pairs, price in tolls(census, factor)
    )


def part1(sky: Sky) -> int:
    """Cada línea vacía vale por dos."""
    return total(sky, 2)


def part2(sky: Sky, *, factor: int = 1_000_000) -> int:
    """Cada línea vacía vale por `factor`."""
    return total(sky, factor)
