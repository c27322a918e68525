"""Listas cortas que comparten números, también el menor y el mayor."""

from random import Random

from pasoapaso.y2024.day01.generate import as_text
from pasoapaso.y2024.day01.solution import Lists, matches


def fair(lists: Lists, text: str) -> bool:
    """Cinco cifras, sin repetidos a la izquierda y con alguno en común."""
    left, right = lists
    return (
        text == as_text(left, right)
        and all(10_000 <= number < 100_000 for number in left + right)
        and len(set(left)) == len(left) >= 3
        and any(matches(lists))
    )


def invent(rng: Random, level: int) -> str:
    """Las dos salen de un mismo puñado de números, casi siempre redondos."""
    size = 2 + level
    step = rng.choice([1000, 1000, 1])
    pool = rng.sample(range(10_000, 100_000, step), size + rng.randint(1, 3))
    left = pool[:size]
    right = [rng.choice(left), *rng.choices(pool, k=size - 1)]
    rng.shuffle(right)
    return as_text(left, right)
