"""Chorros al azar, en rachas de uno a cuatro, cuya torre se repite."""

from itertools import islice
from random import Random

from pasoapaso.y2022.day17.solution import drops, search


def generate(rng: Random, size: int) -> str:
    """Una línea de `size` chorros."""
    while True:
        sides = rng.choice(["<>", "><"])
        runs = (sides[at % 2] * rng.randint(1, 4) for at in range(size))
        jets = "".join(runs)[:size]
        if repeats(jets, 200 + size):
            return jets


def repeats(jets: str, rocks: int) -> bool:
    """Si el ciclo queda demostrado antes de tantas rocas."""
    return not any(islice(search(drops(jets), len(jets)), rocks, None))
