"""Contraseñas con la letra justo en los límites de su norma."""

import re
from random import Random
from string import ascii_lowercase

from pasoapaso.y2020.day02.solution import Entry

FEWEST = 3
LINE = re.compile(r"[1-9]\d?-[1-9]\d? [a-z]: [a-z]{3,20}")


def fair(entries: list[Entry], text: str) -> bool:
    """Las dos posiciones van en orden y caen dentro de la contraseña."""
    return (
        len(entries) >= FEWEST
        and all(map(LINE.fullmatch, text.split("\n")))
        and all(low < high <= len(word) for low, high, _, word in entries)
    )


def invent(rng: Random, level: int) -> str:
    """Contraseñas cortas al principio; luego, con números de dos cifras."""
    longest = min(20, 4 + 3 * level)
    return "\n".join(_entry(rng, longest) for _ in range(FEWEST - 1 + level))


def _entry(rng: Random, longest: int) -> str:
    length = rng.choice([longest, rng.randint(4, longest)])
    low, high = sorted(rng.sample(range(1, length + 1), 2))
    low, high = rng.choice([1, low, low]), rng.choice([length, high, high])
    times = min(length, rng.choice([0, low - 1, low, high, high + 1]))
    letter, *others = rng.sample(ascii_lowercase, 6)
    letters = [letter] * times + rng.choices(others, k=length - times)
    rng.shuffle(letters)
    return f"{low}-{high} {letter}: {''.join(letters)}"
