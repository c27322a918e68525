"""Cortes cuadrados, de tres a ocho filas, que no se extinguen."""

from random import Random

from pasoapaso.y2020.day17.model import Seed
from pasoapaso.y2020.day17.solution import part1, part2


def fair(seed: Seed, text: str) -> bool:
    """Es un cuadrado, y quedan cubos vivos en tres y en cuatro dimensiones."""
    return (
        3 <= len(seed.rows) == len(seed.rows[0]) <= 8
        and text == "\n".join(seed.rows)
        and part1(seed) > 0
        and part2(seed) > 0
    )


def invent(rng: Random, level: int) -> str:
    """Con más vida en los bordes, para que crezca por los cuatro lados."""
    side = min(8, 3 + 2 * level // 3)
    rim = 0, side - 1
    return "\n".join(
        "".join(
            rng.choice("##." if x in rim or y in rim else "#..")
            for x in range(side)
        )
        for y in range(side)
    )
