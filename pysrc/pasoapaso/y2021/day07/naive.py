"""Probar todos los destinos, con una tabla del precio de cada distancia."""

from collections.abc import Sequence
from itertools import accumulate

from pasoapaso import progress
from pasoapaso.limits import afford
from pasoapaso.y2021.day07.solution import Crabs


def distances(crabs: Crabs) -> range:
    """Todas las distancias posibles, si no son demasiadas para probarlas."""
    width = max(crabs) - min(crabs) + 1
    work = width * (len(crabs) + 10)
    afford("Probar todos los destinos", operations=work, memory=50 * width)
    return range(width)


def cheapest(crabs: Crabs, price: Sequence[int]) -> int:
    """El menor coste, si recorrer `d` casillas vale `price[d]`."""
    targets = range(min(crabs), max(crabs) + 1)
    return min(
        sum(price[abs(crab - target)] for crab in crabs)
        for target in progress.track(targets)
    )


def part1(crabs: Crabs) -> int:
    """El precio es la propia distancia."""
    return cheapest(crabs, distances(crabs))


def part2(crabs: Crabs) -> int:
    """El precio es la suma de todas las distancias hasta esa."""
    return cheapest(crabs, list(accumulate(distances(crabs))))
