"""Señales de unas decenas de letras, con las marcas lejos de las puntas."""

from random import Random

from pasoapaso.y2022.day06.generate import plant
from pasoapaso.y2022.day06.solution import streaks

MARGIN = 2  # Letras antes de la primera marca, y después de la última.


def fair(signal: str, text: str) -> bool:
    """Están las dos marcas, sin pisarse, y ninguna toca una punta."""
    lengths = list(streaks(signal))
    return (
        text == signal
        and 14 in lengths[:-MARGIN]
        and 4 + MARGIN <= lengths.index(4) + 1 <= lengths.index(14) + 1 - 14
    )


def invent(rng: Random, level: int) -> str:
    """El nivel alarga los tropiezos que preceden a cada marca."""
    first = 4 + MARGIN + rng.randrange(2 * level)
    second = first + 14 + rng.randrange(4 * level)
    return plant(rng, first, second, second + MARGIN + rng.randrange(level))
