"""El coste baja y luego sube: el mínimo está donde un paso más ya no ahorra.

Si cada casilla cuesta uno, eso pasa en la mediana; si cada una cuesta más que
la anterior, en uno de los dos enteros que rodean a la media.
"""

from pasoapaso import parsing

FARTHEST = 10**12

Crabs = list[int]  # La posición de cada cangrejo.


def parse(text: str) -> Crabs:
    """Las posiciones, que vienen en una línea, separadas por comas."""
    line = parsing.single(parsing.lines(text), "la lista de posiciones")
    return line.integers(high=FARTHEST)


def steady(crabs: Crabs, target: int) -> int:
    """Lo que cuesta reunirlos ahí, a uno por casilla."""
    return sum(abs(crab - target) for crab in crabs)


def rising(crabs: Crabs, target: int) -> int:
    """Lo que cuesta reunirlos ahí, si las casillas valen 1, 2, 3…"""
    distances = (abs(crab - target) for crab in crabs)
    return sum(d * (d + 1) // 2 for d in distances)


def median(crabs: Crabs) -> int:
    """La posición del de en medio; si hay dos, la del segundo."""
    return sorted(crabs)[len(crabs) // 2]


def near_mean(crabs: Crabs) -> int:
    """El más barato de los dos enteros que rodean a la media."""
    below = sum(crabs) // len(crabs)
    return min(below, below + 1, key=lambda target: rising(crabs, target))


def part1(crabs: Crabs) -> int:
    """El menor coste, a uno por casilla."""
    return steady(crabs, median(crabs))


def part2(crabs: Crabs) -> int:
    """El menor coste, si cada casilla es más cara que la anterior."""
    return rising(crabs, near_mean(crabs))
