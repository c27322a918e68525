"""Lo que ocupa bajar de las cimas."""

from pasoapaso.limits import afford
from pasoapaso.y2024.day10.solution import Island


def part1(island: Island) -> None:
    """En el peor caso, cada casilla guarda un conjunto de cimas."""
    afford("Recorrer este mapa", memory=250 * len(island.cells))
