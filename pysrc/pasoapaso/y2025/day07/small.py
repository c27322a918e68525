"""Triángulos bajos, de casi huecos a casi llenos."""

import re
from collections.abc import Iterator
from random import Random

from pasoapaso.y2025.day07.generate import triangle
from pasoapaso.y2025.day07.solution import Rows

FEWEST_LEVELS = 3


def fair(rows: Rows, text: str) -> bool:
    """La S en el centro y, en filas alternas, un triángulo con sus lados."""
    levels = len(rows) // 2 - 1
    pattern = rf"\.{{{levels}}}S\.{{{levels}}}"
    blank = rf"\n\.{{{2 * levels + 1}}}"
    for level in range(levels):
        margin = rf"\.{{{levels - level}}}"
        pattern += rf"{blank}\n{margin}\^(\.[.^]){{{level}}}(?<=\^){margin}"
    return levels >= FEWEST_LEVELS and bool(re.fullmatch(pattern + blank, text))


def invent(rng: Random, level: int) -> str:
    """Con pocos divisores hay sombras y rayos largos; con muchos, cruces."""
    return triangle(rng, FEWEST_LEVELS + level // 2 + 1, rng.uniform(0.2, 0.9))


def smaller(text: str) -> Iterator[str]:
    """El mismo triángulo, sin sus últimos pisos."""
    rows = text.split("\n")
    for cut in range(len(rows) // 2 - 1 - FEWEST_LEVELS, 0, -1):
        yield "\n".join(row[cut:-cut] for row in rows[: -2 * cut])
