"""Intervalos enormes, por familias: se pisan, se rozan o se repiten."""

from random import Random

from pasoapaso.y2025.day05.solution import Interval

ROOM = 10**13  # El tramo de recta que le toca a cada familia.


def generate(rng: Random, size: int) -> str:
    """`size` intervalos barajados, y mil ingredientes por cada 185."""
    intervals: list[Interval] = []
    edge = 0
    while len(intervals) < size:
        if rng.random() < 0.25:  # Muchos, y cortos.
            for _ in range(rng.randint(6, 14)):
                low = edge + rng.randrange(ROOM * 2 // 5)
                intervals.append((low, low + rng.randrange(ROOM // 10)))
        else:
            intervals += pair(rng, edge, edge + ROOM - 1)
        edge += ROOM
    intervals = intervals[:size]
    rng.shuffle(intervals)
    ends = {end for interval in intervals for end in interval}
    items: list[int] = []
    while len(items) < size * 1000 // 185:
        item = rng.randint(*rng.choice([(1, edge), rng.choice(intervals)]))
        if item not in ends:  # En las de verdad, ninguno cae en un extremo.
            items.append(item)
    return as_text(intervals, items)


def pair(rng: Random, left: int, right: int) -> list[Interval]:
    """Dos intervalos de ese tramo, en una de las posturas que dan guerra."""
    cuts: set[int] = set()
    while len(cuts) < 4:
        cuts.add(rng.randint(left, right))
    a, b, c, d = sorted(cuts)
    return rng.choice(
        [
            [(a, c), (b, d)],
            [(a, d), (b, c)],
            [(a, d), (a, d)],
            [(a, b), (b, d)],
            [(a, b), (b + 1, d)],
            [(a, b), (b + 2, d)],
            [(a, d), (d, d)],
            [(a, a), (a, d)],
            [(a, d - 1), (d, d)],
        ]
    )


def as_text(intervals: list[Interval], items: list[int]) -> str:
    """El texto de una entrada."""
    above = (f"{low}-{high}" for low, high in intervals)
    return "\n".join([*above, "", *map(str, items)])
