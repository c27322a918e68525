"""Pocas palabras de doce bits, con cribas que empatan y llegan al final."""

from itertools import pairwise
from random import Random

from pasoapaso.y2021.day03.generate import generate
from pasoapaso.y2021.day03.solution import rounds, tallies

BITS = 12


def fair(words: list[str], text: str) -> bool:
    """Son pares, ninguna columna empata y ninguna votación es unánime."""
    return (
        len(words[0]) == BITS
        and len(words) % 2 == 0
        and text == "\n".join(dict.fromkeys(words))
        and all(0 != zeros != ones != 0 for zeros, ones in tallies(words))
        and all(
            len(after) < len(before)
            for popular in (True, False)
            for before, after in pairwise(rounds(words, popular))
        )
    )


def invent(rng: Random, level: int) -> str:
    """Columna a columna, parte en dos cada grupo que aún empieza igual."""
    groups = {"": 2 + 2 * level}  # Cuántas palabras empiezan de cada manera.
    for left in range(BITS, 0, -1):
        ones = zeros = 0
        after: dict[str, int] = {}
        while not 0 != zeros != ones != 0:
            after = _split(rng, groups, left)
            ones = sum(n for start, n in after.items() if start[-1] == "1")
            zeros = sum(after.values()) - ones
        groups = after
    return "\n".join(rng.sample(list(groups), len(groups)))


def whole(rng: Random) -> str:
    """Una de tamaño real en la que tampoco la mayoría vota en bloque."""
    while True:
        text = generate(rng, 1000)
        if fair(text.split(), text):
            return text


def _split(rng: Random, groups: dict[str, int], left: int) -> dict[str, int]:
    """La criba de un grupo grande dura las `left` columnas que faltan."""
    after = {}
    for start, size in groups.items():
        half = (size + 1) // 2
        most = left if size > left else rng.randint(half, max(size - 1, 1))
        for bit, n in zip(
            rng.sample("01", 2), (most, size - most), strict=True
        ):
            if n:
                after[start + bit] = n
    return after
