"""Series hechas de abajo arriba, desde el borde izquierdo de su triángulo."""

from itertools import accumulate
from random import Random

from pasoapaso.y2023.day09.solution import Series

LENGTH = 21


def generate(rng: Random, size: int) -> str:
    """`size` polinomios, de grado 1 a 18."""
    report = []
    for _ in range(size):
        edge = [rng.randint(-10, 30)]
        edge += [rng.randint(-5, 16) for _ in range(rng.randint(0, 17))]
        report.append(
            plant([*edge, rng.choice([-2, -1, *range(1, 10)])], LENGTH)
        )
    return as_text(report)


def plant(edge: list[int], length: int) -> Series:
    """La serie cuyas filas de diferencias empiezan por esos números."""
    row = [0] * (length - len(edge))
    for first in reversed(edge):
        row = list(accumulate(row, initial=first))
    return row


def as_text(report: list[Series]) -> str:
    """El texto de una entrada."""
    return "\n".join(" ".join(map(str, series)) for series in report)
