"""Mapas pequeños y tupidos: casi todos los senderos tocan un borde."""

from random import Random

from pasoapaso.y2024.day10.generate import generate
from pasoapaso.y2024.day10.solution import Island, part2

SHORTEST_SIDE = 4


def fair(island: Island, text: str) -> bool:
    """Un cuadrado de cifras, sin casillas cerradas y con algún sendero."""
    rows = text.split("\n")
    return (
        len(rows) >= SHORTEST_SIDE
        and all(row.isdigit() and len(row) == len(rows) for row in rows)
        and part2(island) > 0
    )


def invent(rng: Random, level: int) -> str:
    """De 4 a 13 de lado."""
    return generate(rng, SHORTEST_SIDE + level - 1)
