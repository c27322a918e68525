"""Grupos que coinciden en unas letras y discrepan en otras."""

from random import Random
from string import ascii_lowercase


def generate(rng: Random, size: int) -> str:
    """`size` grupos de una a cinco personas."""
    return "\n\n".join(_group(rng) for _ in range(size))


def _group(rng: Random) -> str:
    letters = rng.sample(ascii_lowercase, rng.randint(1, 26))
    agreed = rng.randint(0, len(letters))
    people = []
    for _ in range(rng.randint(1, 5)):
        own = [letter for letter in letters[agreed:] if rng.random() < 0.4]
        marked = letters[:agreed] + own or [rng.choice(letters)]
        rng.shuffle(marked)
        people.append("".join(marked))
    return "\n".join(people)
