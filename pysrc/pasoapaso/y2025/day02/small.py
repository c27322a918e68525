"""Intervalos estrechos que empiezan o acaban en un eco, o cambian de largo."""

import re
from itertools import pairwise
from random import Random

from pasoapaso.y2025.day02.generate import as_text
from pasoapaso.y2025.day02.program import Interval
from pasoapaso.y2025.day02.solution import part1

LINE = re.compile(r"[1-9]\d{0,9}-[1-9]\d{0,9}(,[1-9]\d{0,9}-[1-9]\d{0,9})*")
WIDEST = 500_000


def fair(intervals: list[Interval], text: str) -> bool:
    """Una línea, sin solapes, con extremos distintos y de largo parecido."""
    return (
        bool(LINE.fullmatch(text))
        and all(0 < high - low < WIDEST for low, high in intervals)
        and all(len(str(b)) - len(str(a)) <= 1 for a, b in intervals)
        and all(b < c for (_, b), (c, _) in pairwise(sorted(intervals)))
        and part1(intervals) > 0
    )


def invent(rng: Random, level: int) -> str:
    """Siempre hay un bloque doble; lo demás, de cualquier molde."""
    intervals = [_around(rng, _echo(rng, rng.randint(1, 5), 2))]
    for _ in range(level):
        size = rng.choice([1, 1, 2, 2, 3, 4, 5])
        echo = _echo(rng, size, rng.randint(2, 10 // size))
        power = 10 ** rng.randint(1, 6)
        low, high = rng.choice(
            [_around(rng, echo)] * 4
            + [(power * 9 // 10, power * 9 // 8), (rng.randint(1, 3), 22)]
        )
        if all(high < a or b < low for a, b in intervals):
            intervals.append((low, high))
    rng.shuffle(intervals)
    return as_text(intervals)


def _echo(rng: Random, size: int, copies: int) -> int:
    least, most = 10 ** (size - 1), 10**size - 1
    return int(
        str(rng.choice([least, most, rng.randint(least, most)])) * copies
    )


def _around(rng: Random, echo: int) -> Interval:
    before, after = rng.choice([(0, 5), (5, 0), (3, 4), (-1, 6), (6, -1)])
    return echo - before, echo + after
