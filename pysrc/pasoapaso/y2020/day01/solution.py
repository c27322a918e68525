"""Con la lista ordenada, cada suma de los dos extremos descarta uno.

Si se pasa, el mayor no le sirve a nadie; si se queda corta, sobra el menor.
"""

from bisect import bisect_right
from collections.abc import Iterable, Iterator
from math import prod

from pasoapaso import parsing
from pasoapaso.errors import NoSolution
from pasoapaso.spanish import number

Expenses = list[int]
Group = tuple[int, ...]  # Unos gastos que suman lo que buscamos.


def parse(text: str) -> Expenses:
    """Los gastos, uno por línea."""
    return [line.integer() for line in parsing.lines(text)]


def squeeze(ordered: Expenses, target: int) -> Iterator[tuple[int, int]]:
    """Las posiciones por las que pasan los dos dedos, hasta que se juntan."""
    low, high = 0, len(ordered) - 1
    while low < high:
        yield low, high
        if ordered[low] + ordered[high] < target:
            low += 1
        else:
            high -= 1


def pairs(ordered: Expenses, target: int) -> Iterator[Group]:
    """Las parejas que suman `target`."""
    for low, high in squeeze(ordered, target):
        if ordered[low] + ordered[high] == target:
            yield ordered[low], ordered[high]


def anchors(ordered: Expenses, target: int) -> range:
    """Dónde puede estar el menor de un trío: no pasa de un tercio del total."""
    return range(bisect_right(ordered, target // 3))


def triples(ordered: Expenses, target: int) -> Iterator[Group]:
    """Los tríos que suman `target`: un gasto y una pareja a su derecha."""
    for at in anchors(ordered, target):
        for pair in pairs(ordered[at + 1 :], target - ordered[at]):
            yield ordered[at], *pair


def only_product(groups: Iterable[Group], size: str, target: int) -> int:
    """El producto de los grupos, si hay alguno y todos dan el mismo."""
    found: dict[int, Group] = {}
    for group in groups:
        found[prod(group)] = group
        if len(found) > 1:
            one, other = (" + ".join(map(number, g)) for g in found.values())
            raise NoSolution(
                f"La respuesta no es única: {one} y {other} suman "
                f"{number(target)}, y sus productos son distintos."
            )
    if not found:
        raise NoSolution(
            f"No hay {size} gastos que sumen {number(target)}. ¿Has copiado "
            "la lista entera?"
        )
    return found.popitem()[0]


def part1(expenses: Expenses, *, target: int = 2020) -> int:
    """El producto de los dos gastos que suman `target`."""
    return only_product(pairs(sorted(expenses), target), "dos", target)


def part2(expenses: Expenses, *, target: int = 2020) -> int:
    """El producto de los tres gastos que suman `target`."""
    return only_product(triples(sorted(expenses), target), "tres", target)
