"""Lagunas de pocas esquinas, recorridas en los dos sentidos."""

from itertools import pairwise
from random import Random

from pasoapaso.y2023.day18.generate import LONGEST, plant
from pasoapaso.y2023.day18.program import Move, Plan
from pasoapaso.y2023.day18.solution import (
    corners,
    hidden,
    measure,
    written,
)


def fair(plan: Plan, text: str) -> bool:
    """Los dos circuitos giran en cada línea, y no se rozan a sí mismos."""
    return _is_roomy(written(plan)) and _is_roomy(hidden(plan))


def _is_roomy(moves: list[Move]) -> bool:
    measure(moves)
    turns = pairwise(way in "RL" for way, _ in moves + moves[:1])
    boxes = [(*min(a, b), *max(a, b)) for a, b in pairwise(corners(moves))]
    return all(a != b for a, b in turns) and not any(
        left <= x2 + 1
        and x1 <= right + 1
        and top <= y2 + 1
        and y1 <= bottom + 1
        for at, (x1, y1, x2, y2) in enumerate(boxes)
        for left, top, right, bottom in boxes[at + 2 : len(boxes) - (at == 0)]
    )


def invent(rng: Random, level: int) -> str:
    """De 4 a 24 esquinas. Los colores suelen esconder tramos cortos."""
    size = 2 * rng.randint(2 + level // 2, 2 + level)
    return plant(rng, size, rng.choice([40, 40, LONGEST]))
