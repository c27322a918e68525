"""Las maneras de llegar a un corte pasan a los cortes a los que da una toalla.

Un trie encuentra esas toallas leyendo el diseño, sin probarlas una por una.
"""

from collections.abc import Iterable
from typing import NamedTuple

from pasoapaso import caveats, parsing

COLOURS = "wubrg"
LONGEST_TOWEL, LONGEST_DESIGN = 30, 200


class Order(NamedTuple):
    """Las toallas, sin repetir y en orden alfabético, y los diseños."""

    towels: list[str]
    designs: list[str]


def parse(text: str) -> Order:
    """Una línea de toallas y, tras otra en blanco, un diseño por línea."""
    head, tail = parsing.sections(text, "las toallas", "los diseños")
    first = parsing.single(head, "las toallas").with_commas()
    towels = first.only(COLOURS + ",").split(",")
    if not all(0 < len(towel) <= LONGEST_TOWEL for towel in towels):
        raise first.error(
            f"cada toalla debe tener entre 1 y {LONGEST_TOWEL} franjas."
        )
    if len(set(towels)) < len(towels):
        caveats.warn("Hay alguna toalla repetida, y solo la contamos una vez.")
    for line in tail:
        if len(line.only(COLOURS)) > LONGEST_DESIGN:
            raise line.error(f"este diseño pasa de {LONGEST_DESIGN} franjas.")
    return Order(sorted(set(towels)), [line.text for line in tail])


# Por cada color que puede seguir: si ahí acaba una toalla, y lo que cuelga.
Trie = dict[str, tuple[bool, "Trie"]]


def plant(towels: Iterable[str]) -> Trie:
    """El árbol en el que las toallas comparten sus comienzos."""
    root: Trie = {}
    for towel in sorted(towels):  # Cada una, antes que las que la continúan.
        node = root
        for length, colour in enumerate(towel, 1):
            _, node = node.setdefault(colour, (length == len(towel), {}))
    return root


def table(design: str, root: Trie) -> list[int]:
    """De cuántas maneras se llega a cada corte."""
    ways = [1] + [0] * len(design)
    for cut, here in enumerate(ways):
        if here:
            node, end = root, cut
            for colour in design[cut:]:
                if colour not in node:
                    break
                is_towel, node = node[colour]
                end += 1
                if is_towel:
                    ways[end] += here
    return ways


def totals(order: Order) -> list[int]:
    """Las maneras de formar cada diseño."""
    root = plant(order.towels)
    return [table(design, root)[-1] for design in order.designs]


def part1(order: Order) -> int:
    """Cuántos diseños se pueden formar."""
    return sum(map(bool, totals(order)))


def part2(order: Order) -> int:
    """De cuántas maneras, entre todos."""
    return sum(totals(order))
