"""Todas las parejas y todos los tramos."""

from itertools import accumulate, combinations

from pasoapaso import progress
from pasoapaso.errors import NoSolution
from pasoapaso.limits import afford


def part1(numbers: list[int], *, preamble: int = 25) -> int:
    """El primer número que no está entre las sumas de los anteriores."""
    afford("Sumar todas las parejas", operations=len(numbers) * preamble**2)
    for at in progress.track(range(preamble, len(numbers))):
        pairs = combinations(numbers[at - preamble : at], 2)
        if not any(a != b and a + b == numbers[at] for a, b in pairs):
            return numbers[at]
    raise NoSolution("Ningún número incumple la regla.")


def part2(numbers: list[int], *, preamble: int = 25) -> int:
    """Desde cada principio, prueba todos los finales."""
    afford("Sumar todos los tramos", operations=len(numbers) ** 2)
    target = part1(numbers, preamble=preamble)
    for start in progress.track(range(len(numbers))):
        for length, total in enumerate(accumulate(numbers[start:]), start=1):
            if total == target and length > 1:
                run = numbers[start : start + length]
                return min(run) + max(run)
    raise NoSolution("Ningún tramo suma ese número.")
