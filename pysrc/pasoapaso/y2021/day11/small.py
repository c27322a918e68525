"""Las cuevas de verdad ya son pequeñas: diez por diez."""

import re
from functools import cache
from random import Random

from pasoapaso.y2021.day11.generate import generate, unison
from pasoapaso.y2021.day11.solution import Cave

GRID = re.compile(r"([1-8]{10}\n){9}[1-8]{10}")


def fair(cave: Cave, text: str) -> bool:
    """Niveles del 1 al 8, que no se sincronizan durante la parte 1."""
    return bool(GRID.fullmatch(text)) and unison(text) > 100


def invent(rng: Random, level: int) -> str:
    """Dar con una que se sincronice cuesta; girarla o reflejarla, no."""
    rows = _synchronising(level).split()
    if rng.random() < 0.5:
        rows = ["".join(column) for column in zip(*rows, strict=True)]
    down, across = rng.choices([1, -1], k=2)
    return "\n".join(row[::across] for row in rows[::down])


@cache
def _synchronising(seed: int) -> str:
    return generate(Random(seed), 10)
