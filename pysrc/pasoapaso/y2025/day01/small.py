"""Pocos giros, que llegan al 0, salen de él o se quedan a un clic."""

import re
from collections.abc import Iterator
from random import Random

from pasoapaso.y2025.day01.generate import as_text
from pasoapaso.y2025.day01.program import parse, part1

LINE = re.compile(r"[LR][1-9]\d{0,2}")
MOST_JOINED = 60


def fair(turns: list[int], text: str) -> bool:
    """De 1 a 999 clics, nunca vueltas justas, y algún giro acaba en el 0."""
    return (
        all(map(LINE.fullmatch, text.split("\n")))
        and all(turn % 100 for turn in turns)
        and part1(turns) > 0
    )


def invent(rng: Random, level: int) -> str:
    """Se eligen las paradas, y a cada una se va por un lado cualquiera."""
    targets = [0, *rng.choices([0, 0, 1, 99, 50, 20, 75], k=level + 1)]
    rng.shuffle(targets)
    position, turns = 50, []
    for target in targets:
        sign, laps = rng.choice([-1, 1]), rng.choice([0, 0, 0, 1, 2, 9])
        if clicks := sign * (target - position) % 100:
            turns.append(sign * (clicks + 100 * laps))
        position = target
    return as_text(turns)


def smaller(text: str) -> Iterator[str]:
    """Dos giros fundidos en uno: borrar movería todas las paradas de detrás."""
    turns = parse(text)
    for at in range(len(turns) - 1 if len(turns) <= MOST_JOINED else 0):
        joined = (turns[at] + turns[at + 1]) % 100
        yield as_text([*turns[:at], joined, *turns[at + 2 :]])
