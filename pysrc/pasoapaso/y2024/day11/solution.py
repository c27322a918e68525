"""Las piedras solo pasan por unos miles de números distintos.

Se aplican las reglas una vez a cada uno, y después todo son sumas en una lista:
una piedra da tantas como sus hijas con un parpadeo menos.
"""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from pasoapaso import parsing
from pasoapaso.states import last
from pasoapaso.y2024.day11.program import change


def parse(text: str) -> list[int]:
    """Los números, que vienen en una línea, separados por espacios."""
    line = parsing.single(parsing.lines(text), "la fila de piedras")
    return line.integers(" ")


NOBODY = -1  # El puesto de la hija que falta: el último, que vale siempre 0.


class Family(NamedTuple):
    """Todos los números que llegan a salir, por orden de aparición."""

    places: dict[int, int]  # El puesto de cada número.
    children: list[tuple[int, int]]  # Por cada puesto, los de sus hijas.
    known: list[int]  # Cuántos han salido al empezar y tras cada parpadeo.


def explore(stones: list[int], blinks: int) -> Family:
    """Una búsqueda en anchura: en cada parpadeo, solo los números nuevos."""
    places = {stone: at for at, stone in enumerate(dict.fromkeys(stones))}
    children: list[tuple[int, int]] = []
    known = [len(places)]
    for _ in range(blinks):
        for stone in list(islice(places, len(children), None)):
            pair = [places.setdefault(c, len(places)) for c in change(stone)]
            children.append((pair[0], pair[1] if pair[1:] else NOBODY))
        known.append(len(places))
    return Family(places, children, known)


def columns(family: Family) -> Iterator[list[int]]:
    """Cuántas piedras da cada número con 0, 1, 2… parpadeos por delante."""
    *earlier, everyone = family.known
    sizes = [1] * everyone + [0]
    yield sizes
    for needed in reversed(earlier):
        sizes = [sizes[a] + sizes[b] for a, b in family.children[:needed]]
        sizes.append(0)
        yield sizes


def total(stones: list[int], family: Family) -> int:
    """Lo que dan esas piedras, según la última columna."""
    sizes = last(columns(family))
    return sum(sizes[family.places[stone]] for stone in stones)


def part1(stones: list[int], *, blinks: int = 25) -> int:
    """Cuántas piedras hay tras esos parpadeos."""
    return total(stones, explore(stones, blinks))


def part2(stones: list[int], *, blinks: int = 75) -> int:
    """Lo mismo, parpadeando más."""
    return part1(stones, blinks=blinks)
