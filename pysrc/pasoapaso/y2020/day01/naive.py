"""Probar todas las parejas, o todos los tríos."""

from collections.abc import Iterator
from itertools import combinations
from math import comb, prod

from pasoapaso import progress
from pasoapaso.errors import NoSolution
from pasoapaso.limits import afford
from pasoapaso.y2020.day01.solution import Expenses


def products(expenses: Expenses, size: int, target: int) -> Iterator[int]:
    """El producto de cada grupo de `size` gastos que suma `target`."""
    for group in combinations(expenses, size):
        if sum(group) == target:
            yield prod(group)


def search(expenses: Expenses, size: int, target: int) -> int:
    """El único producto posible, probando con cada gasto como primero."""
    afford("Probar todos los grupos", operations=comb(len(expenses), size))
    found = {
        first * rest
        for after, first in enumerate(progress.track(expenses), start=1)
        for rest in products(expenses[after:], size - 1, target - first)
    }
    if len(found) != 1:
        raise NoSolution("No hay ningún grupo con esa suma, o hay varios.")
    return found.pop()


def part1(expenses: Expenses, *, target: int = 2020) -> int:
    """El producto de la pareja."""
    return search(expenses, 2, target)


def part2(expenses: Expenses, *, target: int = 2020) -> int:
    """El producto del trío."""
    return search(expenses, 3, target)
