"""Unos pocos visores, que entre todos muestran las diez cifras."""

import re
from random import Random

from pasoapaso.y2021.day08.generate import entry
from pasoapaso.y2021.day08.model import Display

LINE = re.compile(r"([a-g]+ ){10}\|( [a-g]+){4}")


def fair(displays: list[Display], text: str) -> bool:
    """Al menos dos visores, cada uno en una sola línea."""
    return len(displays) >= 2 and all(map(LINE.fullmatch, text.split("\n")))


def invent(rng: Random, level: int) -> str:
    """Cualquier cifra en cualquier puesto: también un 0 al principio."""
    size = 4 * (2 + level // 2)
    digits = rng.sample([*range(10)] * (size // 10 + 1), size)
    return "\n".join(
        entry(rng, digits[at : at + 4]) for at in range(0, size, 4)
    )
