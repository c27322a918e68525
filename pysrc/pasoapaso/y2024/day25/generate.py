"""Tantas cerraduras como llaves, todas distintas y mezcladas."""

from itertools import pairwise, product
from random import Random

from pasoapaso.y2024.day25.solution import PINS, ROOM, TEETH, WIDTH, Heights


def generate(rng: Random, size: int) -> str:
    """`size` dibujos, sin dos columnas vecinas a la misma altura."""
    profiles = [
        list(heights)
        for heights in product(range(ROOM + 1), repeat=WIDTH)
        if all(a != b for a, b in pairwise(heights))
    ]
    locks, keys = (rng.sample(profiles, (size + n) // 2) for n in (1, 0))
    return shuffled(rng, locks, keys)


def shuffled(rng: Random, locks: list[Heights], keys: list[Heights]) -> str:
    """Sus dibujos, en cualquier orden."""
    drawings = [drawn(lock, PINS) for lock in locks]
    drawings += [drawn(key, TEETH) for key in keys]
    rng.shuffle(drawings)
    return "\n\n".join(drawings)


def drawn(heights: Heights, known: dict[str, int]) -> str:
    """Una cerradura, con `PINS`, o una llave, con `TEETH`."""
    columns = [list(known)[height] for height in heights]
    return "\n".join(map("".join, zip(*columns, strict=True)))
