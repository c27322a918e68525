"""Números positivos de hasta veinte cifras, con pocos de los más largos."""

from random import Random

from pasoapaso.y2022.day25.program import DIGITS

LONGEST = 20


def generate(rng: Random, size: int) -> str:
    """`size` números; uno llega a las veinte cifras."""
    lengths = [LONGEST, *rng.choices(range(1, LONGEST), k=size - 1)]
    rng.shuffle(lengths)
    return "\n".join(numeral(rng, length) for length in lengths)


def numeral(rng: Random, length: int) -> str:
    """Un número positivo de esas cifras."""
    return rng.choice("112") + "".join(rng.choices(DIGITS, k=length - 1))
