"""Sin árbol: de cada hoja solo importan su puesto y su profundidad."""

import re
import sys
from collections.abc import Iterator
from itertools import permutations
from pathlib import Path

Leaf = tuple[int, int]  # Su valor y su profundidad: cuántos pares la envuelven.
Number = list[Leaf]  # Las hojas, de izquierda a derecha.


def leaves(line: str) -> Number:
    """Cada entero de la línea, con los corchetes que tiene abiertos."""
    number, depth = [], 0
    for token in re.findall(r"\d+|\[|\]", line):
        if token.isdigit():
            number.append((int(token), depth))
        else:
            depth += 1 if token == "[" else -1
    return number


def parse(text: str) -> list[Number]:
    return [leaves(line) for line in text.splitlines()]


def join(left: Number, right: Number) -> Number:
    """El par de los dos, sin reducir: todas las hojas bajan un nivel."""
    return [(value, depth + 1) for value, depth in left + right]


def split(number: Number, at: int) -> Number:
    """El número tras cambiar la hoja `at` por el par de sus mitades."""
    value, depth = number[at]
    halves = [(value // 2, depth + 1), ((value + 1) // 2, depth + 1)]
    return number[:at] + halves + number[at + 1 :]


def explode(number: Number, at: int) -> Number:
    """El número tras explotar el par de las hojas `at` y `at + 1`."""
    (left, depth), (right, _) = number[at : at + 2]
    before, after = number[:at], number[at + 2 :]
    if before:
        before[-1] = before[-1][0] + left, before[-1][1]
    if after:
        after[0] = after[0][0] + right, after[0][1]
    return [*before, (0, depth - 1), *after]


def culprit(number: Number) -> int | None:
    """La primera hoja demasiado honda o, si no hay, la primera muy grande."""
    for at, (_, depth) in enumerate(number):
        if depth > 4:
            return at
    for at, (value, _) in enumerate(number):
        if value > 9:
            return at
    return None


def steps(number: Number) -> Iterator[Number]:
    """El número tal como llega, y tras cada explosión o división."""
    yield number
    while (at := culprit(number)) is not None:
        _, depth = number[at]
        number = explode(number, at) if depth > 4 else split(number, at)
        yield number


def reduce(number: Number) -> Number:
    """El número cuando ya no queda nada que hacerle."""
    return list(steps(number))[-1]


def magnitude(number: Number) -> int:
    """Lo que vale la raíz, cerrando cada par en cuanto está completo."""
    stack: Number = []
    for value, depth in number:
        while stack and stack[-1][1] == depth:
            left, _ = stack.pop()
            value, depth = 3 * left + 2 * value, depth - 1
        stack.append((value, depth))
    return stack[0][0]


def part1(numbers: list[Number]) -> int:
    """La magnitud de la suma de todos, en orden."""
    total, *others = map(reduce, numbers)
    for number in others:
        total = reduce(join(total, number))
    return magnitude(total)


def part2(numbers: list[Number]) -> int:
    """La mayor magnitud que dan dos de ellos."""
    pairs = permutations(map(reduce, numbers), 2)
    return max(magnitude(reduce(join(a, b))) for a, b in pairs)


if __name__ == "__main__":
    path = Path(sys.argv[1] if len(sys.argv) > 1 else "entrada.txt")
    numbers = parse(path.read_text("utf-8-sig").rstrip())
    print("Parte 1:", part1(numbers))
    print("Parte 2:", part2(numbers))
