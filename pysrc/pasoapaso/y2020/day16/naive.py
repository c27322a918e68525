"""Número por número, y probando todos los órdenes de los campos."""

from itertools import permutations
from math import factorial, prod

from pasoapaso.errors import NoSolution
from pasoapaso.limits import afford
from pasoapaso.y2020.day16.model import Notes, Ranges


def admits(ranges: Ranges, value: int) -> bool:
    """Si el número cae en alguno de los intervalos."""
    return any(low <= value <= high for low, high in ranges)


def possible(notes: Notes, value: int) -> bool:
    """Si algún campo, el que sea, admite el número."""
    return any(admits(ranges, value) for ranges in notes.rules.values())


def part1(notes: Notes) -> int:
    """La suma de los números que no admite ningún campo."""
    values = [value for ticket in notes.nearby for value in ticket]
    afford("Mirar cada número", operations=10 * len(values) * len(notes.rules))
    return sum(value for value in values if not possible(notes, value))


def part2(notes: Notes) -> int:
    """El producto, si todos los órdenes válidos coinciden en lo que importa."""
    checks = 10 * len(notes.nearby) * len(notes.rules)
    orders = factorial(min(len(notes.rules), 20))
    afford("Probar cada orden", operations=orders * checks)
    valid = [t for t in notes.nearby if all(possible(notes, n) for n in t)]
    wanted = [field for field in notes.rules if field.startswith("departure")]
    placings = {
        tuple(order.index(field) for field in wanted)
        for order in permutations(notes.rules)
        if all(
            admits(notes.rules[field], value)
            for ticket in valid
            for field, value in zip(order, ticket, strict=True)
        )
    }
    if not wanted or len(placings) != 1:
        raise NoSolution("Los campos de salida no tienen un sitio único.")
    return prod(notes.ours[column] for column in placings.pop())
