"""Como a mano: se resuelve un paréntesis interior y se reescribe la línea."""

from collections.abc import Callable
from math import prod

from pasoapaso import progress
from pasoapaso.limits import afford
from pasoapaso.y2020.day18.program import Expression

Flat = list[int | str]  # Números y operadores alternados, sin paréntesis.


def left_to_right(flat: Flat) -> int:
    """El valor, operando en el orden en que se lee."""
    value = int(flat[0])
    for sign, operand in zip(flat[1::2], flat[2::2], strict=True):
        value = value + int(operand) if sign == "+" else value * int(operand)
    return value


def product_of_sums(flat: Flat) -> int:
    """El valor, si cada «*» separa dos sumas."""
    sums = [0]
    for piece in flat:
        if piece == "*":
            sums.append(0)
        elif piece != "+":
            sums[-1] += int(piece)
    return prod(sums)


def simplify(tokens: Expression, value_of: Callable[[Flat], int]) -> int:
    """El valor, cambiando cada paréntesis por el suyo, de dentro afuera."""
    line: Flat = [*tokens]
    while ")" in line:
        end = line.index(")")
        start = end - line[end::-1].index("(")
        line[start : end + 1] = [value_of(line[start + 1 : end])]
    return value_of(line)


def total(homework: list[Expression], value_of: Callable[[Flat], int]) -> int:
    """La suma de todas las líneas."""
    cost = sum(len("".join(tokens)) ** 2 for tokens in homework) // 8
    afford("Reescribir líneas tan largas", operations=cost)
    return sum([simplify(line, value_of) for line in progress.track(homework)])


def part1(homework: list[Expression]) -> int:
    """La suma de todas las líneas, si los dos operadores empatan."""
    return total(homework, left_to_right)


def part2(homework: list[Expression]) -> int:
    """La suma de todas las líneas, si se suma antes de multiplicar."""
    return total(homework, product_of_sums)
