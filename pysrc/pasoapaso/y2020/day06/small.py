"""Grupos de una a cinco personas, que coinciden en todo, en algo o en nada."""

import re
from random import Random
from string import ascii_lowercase

FEWEST, LARGEST = 2, 5
LAYOUT = re.compile(r"[a-z]+(?:\n\n?[a-z]+)*")


def fair(groups: list[list[str]], text: str) -> bool:
    """Nadie repite una letra, y algún grupo tiene más de una persona."""
    return (
        len(groups) >= FEWEST
        and bool(LAYOUT.fullmatch(text))
        and 1 < max(map(len, groups)) <= LARGEST
        and all(len(set(person)) == len(person) for person in text.split())
    )


def invent(rng: Random, level: int) -> str:
    """Con la «a» y la «z» a menudo, y a veces con el alfabeto entero."""
    sizes = [rng.randint(1, LARGEST) for _ in range(1 + level // 3)]
    sizes.append(rng.randint(2, LARGEST))
    rng.shuffle(sizes)
    return "\n\n".join(_group(rng, size, level) for size in sizes)


def _group(rng: Random, size: int, level: int) -> str:
    letters = sorted({"a", "z", *rng.sample(ascii_lowercase, level)})
    if level > 5 and rng.random() < 0.3:
        letters = list(ascii_lowercase)
    most = len(letters)
    fewest = rng.choice([1, 1, most - 1, most])
    people = [
        rng.sample(letters, rng.randint(fewest, most)) for _ in range(size)
    ]
    return "\n".join(map("".join, people))
