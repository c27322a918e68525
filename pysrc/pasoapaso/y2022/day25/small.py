"""Sumas cortas, con llevadas que se encadenan y ceros en medio."""

from random import Random

from pasoapaso.y2022.day25.generate import LONGEST, numeral
from pasoapaso.y2022.day25.solution import part1


def fair(numerals: list[str], text: str) -> bool:
    """Varios positivos, cuya suma no se confunde con un número decimal."""
    return (
        len(numerals) > 1
        and all(each[0] in "12" and len(each) <= LONGEST for each in numerals)
        and text == "\n".join(numerals)
        and len(total := part1(numerals)) <= LONGEST
        and not total.isdigit()
    )


def invent(rng: Random, level: int) -> str:
    """El nivel alarga los números más que la lista."""
    longest = level + 2 if level < 9 else LONGEST - 1
    lengths = [longest, *rng.choices(range(1, longest), k=1 + level // 3)]
    return "\n".join(numeral(rng, length) for length in lengths)
