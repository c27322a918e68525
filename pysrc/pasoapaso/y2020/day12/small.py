"""Viajes cortos, con todos los giros y hacia los cuatro cuadrantes."""

import re
from random import Random

from pasoapaso.y2020.day12.solution import Order

FEWEST = 3
ORDER = re.compile(r"[NSEW][1-5]|[LR](90|180|270)|F([1-9]\d?|100)")


def fair(orders: list[Order], text: str) -> bool:
    """Con los valores de siempre, y un avance al final."""
    lines = text.split("\n")
    return (
        len(orders) >= FEWEST
        and lines[-1].startswith("F")
        and all(map(ORDER.fullmatch, lines))
    )


def invent(rng: Random, level: int) -> str:
    """Los tres ángulos salen por igual, y hay avances de hasta tres cifras."""
    letters = [*rng.choices("FFLLRRNSEW", k=2 * level), "F"]
    return "\n".join(f"{letter}{_value(rng, letter)}" for letter in letters)


def _value(rng: Random, letter: str) -> int:
    if letter in "LR":
        return rng.choice([90, 180, 270])
    if letter == "F":
        return rng.choice([1, 2, 3, 7, 10, rng.randint(11, 99), 100])
    return rng.randint(1, 5)
