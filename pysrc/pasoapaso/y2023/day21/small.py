"""Jardines de tamaño real, pero casi sin rocas.

No pueden ser más pequeños: casi todo programa cuenta con que los pasos acaben
justo en el borde de una copia, y eso pide un lado de 131.
"""

from random import Random

from pasoapaso.y2023.day21.census import total
from pasoapaso.y2023.day21.generate import is_path, plant
from pasoapaso.y2023.day21.model import Garden
from pasoapaso.y2023.day21.solution import survey

SIDE, HALF = 131, 65
SHORTEST = 17_400


def fair(garden: Garden, text: str) -> bool:
    """Con sus caminos libres, y una parábola que vale desde el primer punto."""
    rows = garden.rows
    if (len(rows), garden.width, *garden[1:]) != (SIDE, SIDE, HALF, HALF):
        return False
    if text != "\n".join(rows) or any(
        is_path(x, y, SIDE)
        for y, row in enumerate(rows)
        for x, symbol in enumerate(row)
        if symbol == "#"
    ):
        return False
    census = survey(garden, HALF + 4 * SIDE)
    a, b, c, d, e = (total(census, HALF + k * SIDE) for k in range(5))
    return a - 2 * b + c == b - 2 * c + d == c - 2 * d + e


def invent(rng: Random, level: int) -> str:
    """Unas pocas rocas, y dos parcelas encerradas, una de cada paridad."""
    rows = list(map(list, plant(rng, SIDE, level / 4000).split("\n")))
    y = rng.choice([10, 50, 80, 120])
    for x in y, y + 5:
        for dx, dy in (0, 1), (1, 0), (0, -1), (-1, 0):
            rows[y + dy][x + dx] = "#"
    return "\n".join(map("".join, rows))
