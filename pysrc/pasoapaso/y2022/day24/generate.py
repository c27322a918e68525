"""Valles apaisados y llenos de ventiscas, que se dejan cruzar."""

from contextlib import suppress
from math import isqrt
from random import Random

from pasoapaso.errors import NoSolution
from pasoapaso.y2022.day24 import solution


def generate(rng: Random, size: int) -> str:
    """Un valle de `size` columnas, con ventisca en nueve de cada diez."""
    return storm(rng, size, isqrt(size * 21 // 4), 0.9)


def storm(rng: Random, width: int, height: int, density: float) -> str:
    """Prueba valles hasta que en uno se puede ir, volver e ir."""

    def symbol(x: int) -> str:
        arrows = "><v^" if 0 < x < width - 1 else "><"
        return rng.choice(arrows) if rng.random() < density else "."

    while True:
        text = as_text(
            ["".join(map(symbol, range(width))) for _ in range(height)]
        )
        with suppress(NoSolution):
            solution.part2(solution.parse(text))
            return text


def as_text(rows: list[str]) -> str:
    """El interior, con sus muros y sus puertas."""
    top = "#." + "#" * len(rows[0])
    return "\n".join([top, *(f"#{row}#" for row in rows), top[::-1]])
