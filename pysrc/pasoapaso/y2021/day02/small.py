"""Rumbos cortos, con las tres órdenes y sin salir del agua."""

import re
from itertools import accumulate
from random import Random

from pasoapaso.y2021.day02.generate import generate
from pasoapaso.y2021.day02.solution import Command, parse, part2

LINE = re.compile(r"[a-z]+ [1-9]")
SINKING = {"forward": 0, "down": 1, "up": -1}


def fair(commands: list[Command], text: str) -> bool:
    """Una cifra por orden, y las dos partes acaban bajo el agua."""
    depths = list(accumulate(SINKING[word] * n for word, n in commands))
    return (
        all(map(LINE.fullmatch, text.split("\n")))
        and {word for word, _ in commands} == set(SINKING)
        and min(depths) >= 0
        and depths[-1] > 0
        and part2(commands) > 0
    )


def invent(rng: Random, level: int) -> str:
    """Cualquiera de las órdenes puede ser la última."""
    while True:
        text = generate(rng, 2 + 2 * level)
        if fair(parse(text), text):
            return text
