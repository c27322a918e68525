"""Hacia delante, todo operador vale; hacia atrás, casi ninguno.

Solo se deshace un producto si la división es exacta, y una concatenación, si
el objetivo acaba en ese número. Quedan un par de valores por nivel.
"""

from collections.abc import Iterator

from pasoapaso import parsing
from pasoapaso.limits import MAX_DIGITS, PATIENCE, Meter

Equation = tuple[int, list[int]]

MOST_NUMBERS = 40
FEW = 16  # Hasta aquí, los valores de un nivel no pasan por el contador.
NUMBER = rf"\d{{1,{MAX_DIGITS}}}"


def parse(text: str) -> list[Equation]:
    """El objetivo y los números de cada línea."""
    pattern = rf"({NUMBER}):((?:[ \t]+{NUMBER})+)"
    expected = "un objetivo, dos puntos y unos números, como «47: 5 9 2»"
    equations = []
    for line in parsing.lines(text):
        target, rest = line.fields(pattern, expected)
        numbers = list(map(int, rest.split()))
        if 0 in numbers:
            raise line.error("hay un 0, y en el puzle todos son positivos.")
        if len(numbers) > MOST_NUMBERS:
            raise line.error(f"hay más de {MOST_NUMBERS} números.")
        equations.append((int(target), numbers))
    return equations


def levels(equation: Equation, joins: bool, meter: Meter) -> list[set[int]]:
    """Lo que tendría que valer la cuenta con un número menos, con dos…"""
    target, numbers = equation
    found = [wanted := {target}]
    for last in numbers[:0:-1]:
        scale = 10 ** len(str(last)) if joins else 0
        before = set()
        for value in wanted:
            if value > last:
                before.add(value - last)
                if joins and value % scale == last:
                    before.add(value // scale)
            if not value % last:
                before.add(value // last)
        if len(before) > FEW:
            meter.spend(len(before))
        found.append(wanted := before)
    return found


def searches(
    equations: list[Equation], joins: bool
) -> Iterator[tuple[int, list[set[int]]]]:
    """Lo que aporta cada línea, y los niveles de su búsqueda."""
    refusal = "hay demasiadas maneras de deshacer estas cuentas."
    meter = Meter(refusal, budget=PATIENCE // 20)
    for equation in equations:
        target, numbers = equation
        found = levels(equation, joins, meter)
        yield target if numbers[0] in found[-1] else 0, found


def part1(equations: list[Equation]) -> int:
    """La suma de los objetivos que salen con sumas y productos."""
    return sum(worth for worth, _ in searches(equations, joins=False))


def part2(equations: list[Equation]) -> int:
    """Lo mismo, si además se puede concatenar."""
    return sum(worth for worth, _ in searches(equations, joins=True))
