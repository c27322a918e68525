"""Las parejas crecen con el cuadrado de las antenas de una frecuencia."""

from pasoapaso.limits import afford
from pasoapaso.y2024.day08.solution import City


def part1(city: City) -> None:
    """Se paga por pareja."""
    afford("Emparejar tantas antenas", operations=8 * city.pair_count)


def part2(city: City) -> None:
    """En el peor caso, cada recta cruza el mapa casilla a casilla."""
    each = 8 + max(city.width, city.height)
    afford("Trazar tantas rectas", operations=each * city.pair_count)
