"""Hacia delante: todos los resultados que se pueden obtener."""

from collections.abc import Callable
from operator import add, mul

from pasoapaso.limits import Meter, afford
from pasoapaso.y2024.day07.solution import Equation

Operator = Callable[[int, int], int]


def results(numbers: list[int], operators: list[Operator]) -> list[int]:
    """Lo que da la cuenta con cada forma de elegir los operadores."""
    values = numbers[:1]
    for number in numbers[1:]:
        values = [op(value, number) for value in values for op in operators]
    return values


def join(left: int, right: int) -> int:
    """Las cifras de uno, seguidas de las del otro."""
    return int(f"{left}{right}")


def _total(equations: list[Equation], operators: list[Operator]) -> int:
    leaves = [len(operators) ** (len(numbers) - 1) for _, numbers in equations]
    work = "Probar todos los operadores"
    afford(work, operations=4 * sum(leaves), memory=100 * max(leaves))
    meter, total = Meter("", budget=sum(leaves)), 0
    for (target, numbers), amount in zip(equations, leaves, strict=True):
        meter.spend(amount)
        total += target * (target in results(numbers, operators))
    return total


def part1(equations: list[Equation]) -> int:
    """Con dos operadores."""
    return _total(equations, [add, mul])


def part2(equations: list[Equation]) -> int:
    """Con tres."""
    return _total(equations, [add, mul, join])
