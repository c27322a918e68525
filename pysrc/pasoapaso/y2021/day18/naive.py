"""Las reglas al pie de la letra: tras cada cambio, vuelta a empezar."""

from collections.abc import Iterator
from itertools import permutations

from pasoapaso import progress
from pasoapaso.errors import NoSolution
from pasoapaso.limits import afford
from pasoapaso.states import last
from pasoapaso.y2021.day18.solution import Number


def join(left: Number, right: Number) -> Number:
    """El par de los dos, sin reducir: todas las hojas bajan un nivel."""
    return [(value, depth + 1) for value, depth in left + right]


def explode(number: Number, at: int) -> Number:
    """El número tras explotar el par de las hojas `at` y `at + 1`."""
    (left, depth), (right, _) = number[at : at + 2]
    before, after = number[:at], number[at + 2 :]
    if before:
        before[-1] = before[-1][0] + left, before[-1][1]
    if after:
        after[0] = after[0][0] + right, after[0][1]
    return [*before, (0, depth - 1), *after]


def split(number: Number, at: int) -> Number:
    """El número tras cambiar la hoja `at` por el par de sus mitades."""
    value, depth = number[at]
    halves = [(value // 2, depth + 1), ((value + 1) // 2, depth + 1)]
    return number[:at] + halves + number[at + 1 :]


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
    return last(steps(number))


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
    afford("Sumar tantos números paso a paso", operations=20_000 * len(numbers))
    total, *others = map(reduce, numbers)
    for number in progress.track(others):
        total = reduce(join(total, number))
    return magnitude(total)


def part2(numbers: list[Number]) -> int:
    """La mayor magnitud que dan dos de ellos."""
    if len(numbers) < 2:
        raise NoSolution("Con un solo número no hay parejas que sumar.")
    afford("Reducir paso a paso", operations=1500 * len(numbers) ** 2)
    pairs = list(permutations(map(reduce, numbers), 2))
    return max(magnitude(reduce(join(a, b))) for a, b in progress.track(pairs))
