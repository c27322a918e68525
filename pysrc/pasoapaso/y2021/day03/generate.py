"""Palabras distintas al azar, sin los casos que las reglas dejan en el aire."""

from itertools import pairwise
from random import Random

from pasoapaso.y2021.day03.solution import rounds, tallies


def generate(rng: Random, size: int) -> str:
    """`size` palabras, con bits de sobra para que no se repitan."""
    width = size.bit_length() + 2
    # Dos palabras distintas empatan siempre; con más, pronto sale una buena.
    while True:
        words = [f"{n:0{width}b}" for n in rng.sample(range(2**width), size)]
        if is_clear(words):
            return "\n".join(words)


def is_clear(words: list[str]) -> bool:
    """Si ninguna columna empata, y la minoría nunca es un bando vacío."""
    sizes = map(len, rounds(words, popular=False))
    return all(zeros != ones for zeros, ones in tallies(words)) and all(
        after < before for before, after in pairwise(sizes)
    )
