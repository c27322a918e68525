"""Tableros pequeños y llenos de aparatos, con ciclos y rayos que se cruzan."""

from random import Random

from pasoapaso.y2023.day16.generate import scatter
from pasoapaso.y2023.day16.solution import Cave, parse


def fair(cave: Cave, text: str) -> bool:
    """Es cuadrado, tiene algún divisor y el primer rayo baja por un espejo."""
    return (
        cave.width**2 == len(cave.cells)
        and text.startswith("\\")
        and ("|" in text or "-" in text)
    )


def invent(rng: Random, level: int) -> str:
    """De 3 a 13 casillas de lado."""
    while True:
        size = 2 + level + rng.randrange(2)
        text = "\\" + scatter(rng, size, rng.uniform(0.2, 0.6))[1:]
        if fair(parse(text), text):
            return text
