"""Intervalos sueltos de hasta diez cifras; los largos rodean a un eco."""

from random import Random

from pasoapaso.y2025.day02.program import Interval

SHORT = 0.6  # La parte que se reparte por debajo del millón.
MOST_SHORT = 24


def generate(rng: Random, size: int) -> str:
    """`size` intervalos que no se solapan, en desorden y en una línea."""
    intervals = _short(rng, min(round(size * SHORT), MOST_SHORT))
    while len(intervals) < size:
        low, high = _long(rng)
        if all(high < a or b < low for a, b in intervals):
            intervals.append((low, high))
    rng.shuffle(intervals)
    return as_text(intervals)


def as_text(intervals: list[Interval]) -> str:
    """Los intervalos como los escribe el puzle."""
    return ",".join(f"{low}-{high}" for low, high in intervals)


def _short(rng: Random, amount: int) -> list[Interval]:
    intervals = []
    low, high = rng.randint(1, 3), rng.randint(14, 22)
    for _ in range(amount):
        intervals.append((low, high))
        low = high + rng.randint(1, min(high // 3, 60_000))
        high = low + min(low, 220_000) * rng.randint(25, 80) // 100
    return intervals


def _long(rng: Random) -> Interval:
    size, copies = rng.choice([(1, 7), (4, 2), (2, 4), (3, 3), (5, 2), (2, 5)])
    echo = int(str(rng.randrange(10 ** (size - 1), 10**size)) * copies)
    high = min(echo + rng.randint(1, 110_000), 10**10 - 1)
    return echo - rng.randint(0, 110_000), high
