"""Pocas líneas cortas, con nombres repetidos o que comparten una letra."""

import re
from random import Random

from pasoapaso.y2023.day01.generate import TANGLES, scribble
from pasoapaso.y2023.day01.program import NAMES

# Los otros enredos apenas salen, y hay programas correctos que los ignoran.
UNSEEN = re.compile("0|zero|threeight|fiveight|sevenine|eighthree|nineight")


def fair(lines: list[str], text: str) -> bool:
    """Toda línea sirve para la parte 1, y no hay ceros."""
    return (
        all(len(line) > 1 and not line.isalpha() for line in lines)
        and text == "\n".join(lines)
        and not UNSEEN.search(text)
    )


def invent(rng: Random, level: int) -> str:
    """Una de las líneas acaba con lo mismo que ya tenía antes."""
    lines = [scribble(rng, rng.randint(2, 4), 0.4) for _ in range(level)]
    twice = rng.choice([*NAMES, *TANGLES, *"123456789"])
    lines.append(twice + scribble(rng, 1, 0) + twice)
    return "\n".join(rng.sample(lines, len(lines)))
