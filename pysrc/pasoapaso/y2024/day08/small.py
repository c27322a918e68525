"""Mapas apretados: los antinodos caen en los bordes, y unos sobre otros."""

from random import Random

from pasoapaso.y2024.day08.generate import is_clear, scattered
from pasoapaso.y2024.day08.solution import City, pairs, part1


def fair(city: City, text: str) -> bool:
    """Es cuadrado, ninguna antena está sola y hay algún antinodo.

    Dos antenas iguales no comparten fila ni columna, y el paso entre ellas no
    se puede dividir.
    """
    return (
        city.width == city.height
        and text == "\n".join(city.rows)
        and "#" not in text
        and all(2 <= len(group) <= 4 for group in city.groups)
        and all(is_clear(a, b) for a, b in pairs(city))
        and part1(city) > 0
    )


def invent(rng: Random, level: int) -> str:
    """De 6 a 15 casillas de lado, con las antenas juntas o desperdigadas."""
    size = 5 + level
    return scattered(
        rng, size, rng.randint(1, level + 1), rng.choice([2, size])
    )
