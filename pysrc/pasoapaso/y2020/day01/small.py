"""Listas cortas, con la pareja y el trío en los sitios más incómodos."""

from itertools import combinations_with_replacement
from random import Random

from pasoapaso.y2020.day01.generate import HALF, TARGET

FEWEST, LOWEST, HIGHEST = 6, 10, 2010


def fair(expenses: list[int], text: str) -> bool:
    """Gastos distintos, con una pareja y un trío que no comparten ninguno.

    Repetir un gasto no da más soluciones.
    """
    present = set(expenses)
    if not (
        len(present) == len(expenses) >= FEWEST
        and all(LOWEST <= expense <= HIGHEST for expense in expenses)
        and text == "\n".join(map(str, expenses))
    ):
        return False
    small = [expense for expense in expenses if expense <= HALF]
    groups = {
        tuple(sorted([*others, TARGET - sum(others)]))
        for size in (1, 2)
        for others in combinations_with_replacement(small, size)
        if TARGET - sum(others) in present
    }
    used = {expense for group in groups for expense in group}
    return sorted(map(len, groups)) == [2, 3] and len(used) == 5


def invent(rng: Random, level: int) -> str:
    """Con sumas que fallan por uno; revuelta, en orden o por grupos."""
    while True:
        expenses = _attempt(rng, level)
        if fair(expenses, text := "\n".join(map(str, expenses))):
            return text


def _attempt(rng: Random, level: int) -> list[int]:
    low = rng.choice([LOWEST, HALF - 1, *rng.sample(range(LOWEST, HALF), 4)])
    a, b = rng.sample(range(LOWEST + 1, HALF - 1), 2)
    needed = [low, TARGET - low, a, b, TARGET - a - b]
    decoys = [rng.randint(LOWEST, HIGHEST) for _ in range(level)]
    decoys += [n + rng.choice([-1, 1]) for n in rng.sample(needed, level // 2)]
    expenses = rng.choice([needed + decoys, decoys + needed])
    shuffled = rng.sample(expenses, len(expenses))
    return rng.choice([expenses, shuffled, shuffled, sorted(expenses)])
