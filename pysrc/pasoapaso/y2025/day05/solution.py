"""Ordenados por su principio, los intervalos se funden en una sola pasada.

Los bordes de los bloques quedan en orden, y un número está fresco si tiene a su
izquierda una cantidad impar de ellos.
"""

from bisect import bisect_right
from collections.abc import Iterator
from typing import NamedTuple

from pasoapaso import parsing

Interval = tuple[int, int]  # El primer número y el último, ambos incluidos.


class Pantry(NamedTuple):
    """Los números que están frescos, y los ingredientes que hay."""

    intervals: list[Interval]
    items: list[int]


def parse(text: str) -> Pantry:
    """Las dos secciones de la entrada."""
    above, below = parsing.sections(text, "los intervalos", "los ingredientes")
    return Pantry(list(map(_interval, above)), [li.integer() for li in below])


def _interval(line: parsing.Line) -> Interval:
    ends = line.fields(r"(\d+)-(\d+)", "un intervalo, como «12-30»")
    low, high = map(int, ends)
    if low > high:
        raise line.error(
            "este intervalo acaba antes de empezar. ¿Se ha cortado?"
        )
    return low, high


def sweep(intervals: list[Interval]) -> Iterator[Interval]:
    """El bloque abierto, tras sumarle cada intervalo de izquierda a derecha."""
    start, end = min(intervals)
    for low, high in sorted(intervals):
        if low > end + 1:
            start = low
        end = max(end, high)
        yield start, end


def merge(intervals: list[Interval]) -> list[Interval]:
    """Los bloques: de cada principio, el último final que tuvo."""
    return list(dict(sweep(intervals)).items())


def borders(blocks: list[Interval]) -> list[int]:
    """Los números en los que se entra en un bloque o se sale de él."""
    return [border for start, end in blocks for border in (start, end + 1)]


def freshness(items: list[int], blocks: list[Interval]) -> list[int]:
    """Un 1 por cada ingrediente fresco, y un 0 por cada uno de los demás."""
    crossings = borders(blocks)
    return [bisect_right(crossings, item) % 2 for item in items]


def part1(pantry: Pantry) -> int:
    """Cuántos ingredientes de la lista están frescos."""
    return sum(freshness(pantry.items, merge(pantry.intervals)))


def part2(pantry: Pantry) -> int:
    """Cuántos números cubren los intervalos, entre todos."""
    return sum(end - start + 1 for start, end in merge(pantry.intervals))
