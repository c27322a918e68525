"""Unos pocos gastos pequeños y muchos grandes, con una pareja y un trío."""

from itertools import combinations
from random import Random

TARGET = 2020
HALF = TARGET // 2


def generate(rng: Random, size: int) -> str:
    """`size` gastos, que solo se repiten cuando no quedan otros."""
    small = small_expenses(rng, min(size // 2 + 1, rng.randint(6, 11)))
    # Dos grandes ya se pasan: basta con que ninguno complete a los pequeños.
    sums = {*small, *map(sum, combinations(small, 2))}
    harmless = [n for n in range(HALF + 1, 2011) if TARGET - n not in sums]
    needed = size - len(small) - 1
    large = rng.sample(harmless * (needed // len(harmless) + 1), needed)
    expenses = [*small, TARGET - rng.choice(small), *large]
    rng.shuffle(expenses)
    return "\n".join(map(str, expenses))


def small_expenses(rng: Random, amount: int) -> list[int]:
    """Gastos con un solo trío bueno, y ninguno igual a la suma de otros dos."""
    while True:
        small = rng.sample(range(10, HALF), amount - 1)
        last = TARGET - small[0] - small[1]
        if last >= HALF or last in small:
            continue
        small.append(last)
        triples = [sum(group) for group in combinations(small, 3)]
        pairs = {sum(group) for group in combinations(small, 2)}
        if triples.count(TARGET) == 1 and pairs.isdisjoint(small):
            return small
