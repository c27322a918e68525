"""Lo que ocupan las tablas de descartes."""

from pasoapaso.limits import afford
from pasoapaso.y2020.day16.model import Notes


def part1(notes: Notes) -> None:
    """Cada intervalo se cruza con todos los números distintos."""
    values = len(set[int]().union(*notes.nearby))
    ranges = sum(map(len, notes.rules.values()))
    afford("Comprobar las reglas", memory=60 * ranges * values)


def part2(notes: Notes) -> None:
    """Además, cada campo se cruza con todas las columnas."""
    afford("Cruzar campos y columnas", memory=100 * len(notes.rules) ** 2)
    part1(notes)
