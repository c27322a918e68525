"""Lo que cuesta, en el peor caso, emparejar las baldosas rojas."""

from pasoapaso.limits import afford
from pasoapaso.spanish import number
from pasoapaso.y2025.day09.program import Tile


def part1(reds: list[Tile]) -> None:
    """Todas pueden ser peldaños de dos escaleras opuestas."""
    afford(f"Emparejar {number(len(reds))} baldosas", operations=len(reds) ** 2)


def part2(reds: list[Tile]) -> None:
    """Cada cortina puede bajar por todas las filas, que además son largas."""
    operations = len(reds) ** 2 * (2 + len(reds) // 1000)
    afford(f"Emparejar {number(len(reds))} baldosas", operations=operations)


def program(reds: list[Tile]) -> None:
    """Dos diccionarios con todas las casillas del suelo comprimido."""
    afford("Guardar el suelo comprimido", memory=250 * len(reds) ** 2)
