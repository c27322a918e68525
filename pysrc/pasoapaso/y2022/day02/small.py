"""Unas pocas rondas: casi siempre hay una sola que delata el fallo."""

from random import Random

from pasoapaso.y2022.day02.generate import LINES
from pasoapaso.y2022.day02.solution import Guide


def fair(guide: Guide, text: str) -> bool:
    """En mayúsculas, y con un solo espacio en cada línea."""
    return set(text.split("\n")) <= set(LINES)


def invent(rng: Random, level: int) -> str:
    """De una a diez rondas, que pueden repetirse."""
    return "\n".join(rng.choices(LINES, k=level))
