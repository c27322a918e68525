"""Partir el avión por la mitad, letra a letra, y recorrer los asientos."""

from collections.abc import Iterator
from itertools import pairwise

from pasoapaso.errors import NoSolution
from pasoapaso.states import last
from pasoapaso.y2020.day05.solution import Pass, Seat


def halves(letters: str) -> Iterator[range]:
    """Los candidatos que quedan al principio y después de cada letra."""
    candidates = range(2 ** len(letters))
    yield candidates
    for letter in letters:
        half = len(candidates) // 2
        candidates = candidates[:half] if letter in "FL" else candidates[half:]
        yield candidates


def seat(boarding_pass: Pass) -> Seat:
    """La fila por ocho, más la columna."""
    (row,) = last(halves(boarding_pass[:-3]))
    (column,) = last(halves(boarding_pass[-3:]))
    return row * 8 + column


def part1(passes: list[Pass]) -> Seat:
    """El último asiento ocupado."""
    return sorted(map(seat, passes))[-1]


def part2(passes: list[Pass]) -> Seat:
    """El único salto de la lista ordenada."""
    seats = sorted(map(seat, passes))
    gaps = [range(a + 1, b) for a, b in pairwise(seats) if b - a > 1]
    if len(gaps) != 1 or len(gaps[0]) != 1:
        raise NoSolution("No hay un único asiento libre.")
    return gaps[0][0]
