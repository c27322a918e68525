"""Una explosión solo mira a las hojas de al lado: basta con la fila de hojas.

Cada una lleva su peso en la magnitud, que de paso dice a qué profundidad está.
Una pasada hace todas las explosiones de una suma; otra, todas las divisiones.
"""

import re
from collections.abc import Iterator
from operator import mul

from pasoapaso import parsing, progress
from pasoapaso.errors import NoSolution
from pasoapaso.spanish import quote
from pasoapaso.states import last

Leaf = tuple[int, int]  # Su valor y su profundidad: cuántos pares la envuelven.
Number = list[Leaf]  # Las hojas, de izquierda a derecha.

TOKEN = re.compile(r"\d+|.")
ELEMENT = "un número o «[»"


def parse(text: str) -> list[Number]:
    """Los números, uno por línea."""
    return [leaves(line) for line in parsing.lines(text)]


def leaves(line: parsing.Line) -> Number:
    """Las hojas de un par bien escrito y, como mucho, recién sumado."""
    found: Number = []
    depth = 0
    expected = ["«[»"]  # Lo que falta por leer; lo próximo, al final.
    for match in TOKEN.finditer(line.only("0123456789[,]")):
        token, column = match[0], match.start() + 1
        wanted = expected.pop() if expected else "el final de la línea"
        if wanted != f"«{token}»" and (wanted != ELEMENT or token in ",]"):
            reason = f"esperaba {wanted}, pero pone {quote(token)}."
            raise line.error(reason, column)
        if token == "[":
            expected += "«]»", ELEMENT, "«,»", ELEMENT
            depth += 1
            if depth > 5:
                reason = (
                    "hay seis pares anidados, y ninguna suma pasa de cinco."
                )
                raise line.error(reason, column)
        elif token == "]":
            depth -= 1
        elif len(token) > 2:
            raise line.error("una hoja no puede pasar de dos cifras.", column)
        elif token != ",":
            found.append((int(token), depth))
    if expected:
        reason = f"falta {expected[-1]} al final. ¿Se ha cortado la línea?"
        raise line.error(reason, len(line.text))
    return found


def routes(number: Number) -> Iterator[str]:
    """Cómo se baja a cada hoja: «I» es a la izquierda, y «D», a la derecha."""
    route = ""
    for _, depth in number:
        route = route.ljust(depth, "I")
        yield route
        # Subimos hasta el último giro a la izquierda y tomamos el otro.
        route = route.rstrip("D")[:-1] + "D"


Weighed = list[tuple[int, int]]  # El valor y el peso de cada hoja.


def weigh(number: Number) -> Weighed:
    """Las hojas, con un 3 por cada giro a la izquierda y un 2 por los otros."""
    return [
        (value, 3 ** route.count("I") * 2 ** route.count("D"))
        for (value, _), route in zip(number, routes(number), strict=True)
    ]


# Los pesos que puede tener una hoja de profundidad 4, y una de profundidad 5.
DEEPEST = {81, 54, 36, 24, 16}
TOO_DEEP = {243, 162, 108, 72, 48, 32}

# Los valores y los pesos, entre dos hojas de peso 0 que recogen lo que se cae.
Row = tuple[list[int], list[int]]
PIT = -1_000_000  # La de la izquierda empieza tan abajo que nunca llega a 10.


def explode(number: Weighed) -> Row:
    """La fila que queda tras explotar, en orden, los pares demasiado hondos."""
    values, weights = [PIT], [0]
    carry = 0  # Lo que la última explosión lanzó hacia la derecha.
    pending = iter(number)
    for value, weight in pending:
        if weight in TOO_DEEP:
            values[-1] += value + carry
            carry, _ = next(pending)
            values.append(0)
            weights.append(weight // 3)
        else:
            values.append(value + carry)
            weights.append(weight)
            carry = 0
    values.append(carry)
    weights.append(0)
    return values, weights


def reduce(number: Weighed) -> Row:
    """El número reducido. A la izquierda de `at`, ninguna hoja pasa de 9."""
    values, weights = explode(number)
    at = 1
    while weight := weights[at]:
        value = values[at]
        if value < 10:
            at += 1
        elif weight in DEEPEST:  # Sus mitades explotarían nada más nacer.
            values[at - 1] += value // 2
            values[at] = 0
            values[at + 1] += value - value // 2
            at += -1 if values[at - 1] >= 10 else 1
        else:
            values[at : at + 1] = value // 2, value - value // 2
            weights[at : at + 1] = 3 * weight, 2 * weight
    return values, weights


def hang(row: Row, factor: int) -> Weighed:
    """Las hojas bajo una raíz nueva: por 3 a su izquierda, o por 2."""
    return [(v, factor * w) for v, w in zip(*row, strict=True) if w]


def magnitude(row: Row) -> int:
    """La suma de cada hoja por su peso."""
    return sum(map(mul, *row))


def totals(numbers: list[Number]) -> Iterator[Row]:
    """El primer número, y lo que va quedando al sumarle los demás."""
    rows = (reduce(weigh(number)) for number in progress.track(numbers))
    yield (total := next(rows))
    for row in rows:
        yield (total := reduce(hang(total, 3) + hang(row, 2)))


def addition_table(numbers: list[Number]) -> Iterator[list[int]]:
    """Por cada número, la magnitud de su suma con cada uno de los demás."""
    if len(numbers) < 2:
        raise NoSolution(
            "Solo hay un número, y la parte 2 necesita sumar dos distintos."
        )
    rows = [reduce(weigh(number)) for number in numbers]
    rights = [hang(row, 2) for row in rows]
    for row, itself in zip(progress.track(rows), rights, strict=True):
        left = hang(row, 3)
        yield [
            0 if right is itself else magnitude(reduce(left + right))
            for right in rights
        ]


def part1(numbers: list[Number]) -> int:
    """La magnitud de la suma de todos, en orden."""
    return magnitude(last(totals(numbers)))


def part2(numbers: list[Number]) -> int:
    """La mayor magnitud que dan dos de ellos."""
    return max(map(max, addition_table(numbers)))
