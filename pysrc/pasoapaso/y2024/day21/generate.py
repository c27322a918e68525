"""Códigos de tres cifras distintas, sin cero delante."""

from itertools import permutations
from random import Random

CODES = ["".join(c) + "A" for c in permutations("0123456789", 3) if c[0] != "0"]


def generate(rng: Random, size: int) -> str:
    """`size` códigos distintos."""
    return "\n".join(rng.sample(CODES, size))
