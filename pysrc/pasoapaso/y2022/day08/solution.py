"""Cada fila y cada columna se recorre una vez por sentido, y sirve a todos."""

from collections.abc import Iterator
from operator import mul
from typing import NamedTuple

from pasoapaso import parsing


class Forest(NamedTuple):
    """Las alturas, como cifras, fila tras fila."""

    heights: str
    width: int

    def lanes(self) -> Iterator[tuple[range, str]]:
        """Las casillas y las alturas de cada fila y columna, ida y vuelta."""
        heights, width = self
        cells = range(len(heights))
        rows = [slice(start, start + width) for start in cells[::width]]
        columns = [slice(start, None, width) for start in range(width)]
        for cuts in rows, columns:
            for way in 1, -1:
                for cut in cuts:
                    yield cells[cut][::way], heights[cut][::way]


def parse(text: str) -> Forest:
    """El bosque, si el texto es un rectángulo de cifras."""
    rows = parsing.grid(parsing.lines(text), "0123456789")
    return Forest("".join(rows), len(rows[0]))


def records(line: str) -> Iterator[int]:
    """Dónde están los árboles más altos que todos los anteriores."""
    end = len(line)
    for height in "9876543210":
        if (first := line.find(height, 0, end)) >= 0:
            yield first
            end = first


def part1(forest: Forest) -> int:
    """Los árboles que se ven desde algún lado."""
    lanes = forest.lanes()
    return len({cells[at] for cells, line in lanes for at in records(line)})


def reaches(line: str) -> list[int]:
    """Cuántos árboles ve cada uno si mira hacia el principio de la línea."""
    stack: list[int] = []  # Los que aún pueden tapar a alguien.
    distances = []
    for at, height in enumerate(line):
        while stack and line[stack[-1]] < height:
            stack.pop()
        distances.append(at - stack[-1] if stack else at)
        stack.append(at)
    return distances


def scores(forest: Forest) -> list[int]:
    """La nota de cada árbol: el producto de sus cuatro distancias."""
    product = [1] * len(forest.heights)
    for cells, line in forest.lanes():
        cut = slice(
            cells[0], cells.stop if cells.stop >= 0 else None, cells.step
        )
        product[cut] = map(mul, product[cut], reaches(line))
    return product


def part2(forest: Forest) -> int:
    """La mejor nota."""
    return max(scores(forest))
