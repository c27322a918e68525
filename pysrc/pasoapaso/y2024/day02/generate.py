"""Informes que suben o bajan, con hasta dos averías en cualquier sitio."""

from itertools import accumulate
from random import Random

from pasoapaso.y2024.day02.program import Report

BAD_JUMPS = -3, -2, -1, 0, 0, 4, 4, 5, 6, 7


def generate(rng: Random, size: int) -> str:
    """`size` informes de 5 a 8 niveles, entre 1 y 99."""
    sound = rng.uniform(0.25, 0.65)
    faults = rng.choices([0, 1, 2], [sound, 0.12, 0.88 - sound], k=size)
    return as_text([report(rng, amount) for amount in faults])


def report(rng: Random, faults: int) -> Report:
    """Un informe con tantos malos saltos."""
    jumps = [rng.randint(1, 3) for _ in range(rng.randint(4, 7))]
    for at in rng.sample(range(len(jumps)), faults):
        jumps[at] = rng.choice(BAD_JUMPS)
    levels = list(accumulate(jumps, initial=0))
    base = rng.randint(1 - min(levels), 99 - max(levels))
    return [base + level for level in levels][:: rng.choice([1, -1])]


def as_text(reports: list[Report]) -> str:
    """Los informes como los escribe el puzle."""
    return "\n".join(" ".join(map(str, levels)) for levels in reports)
