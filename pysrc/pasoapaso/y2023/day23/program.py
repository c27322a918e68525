"""El paseo más largo: los pasillos se encogen, y se prueban los cruces."""

import sys
from functools import cache
from math import inf
from pathlib import Path

Cell = tuple[int, int]  # Fila y columna.
Forest = dict[Cell, str]
Graph = dict[Cell, list[tuple[Cell, int]]]  # Adónde se va, y en cuántos pasos.

SLOPES = {">": (0, 1), "v": (1, 0), "<": (0, -1), "^": (-1, 0)}


def parse(text: str) -> Forest:
    """El símbolo de cada casilla que no es bosque."""
    rows = enumerate(text.splitlines())
    return {(y, x): c for y, row in rows for x, c in enumerate(row) if c != "#"}


def around(forest: Forest, cell: Cell, symbol: str = ".") -> list[Cell]:
    """Adónde se puede ir desde una casilla que tenga ese símbolo."""
    y, x = cell
    near = [
        (y + i, x + j) for s, (i, j) in SLOPES.items() if symbol in (".", s)
    ]
    return [other for other in near if other in forest]


def shrink(forest: Forest) -> Graph:
    """Los cruces, con la salida y la meta, y los pasillos que los unen."""
    graph: Graph = {c: [] for c in forest if len(around(forest, c)) != 2}
    for origin in graph:
        walkers = [
            (origin, c, 1) for c in around(forest, origin, forest[origin])
        ]
        for before, cell, steps in walkers:
            if cell in graph:
                graph[origin].append((cell, steps))
            else:
                ahead = around(forest, cell, forest[cell])
                walkers += [(cell, c, steps + 1) for c in ahead if c != before]
    return graph


def longest(graph: Graph, at: Cell, goal: Cell, free: set[Cell]) -> float:
    """Lo más que se puede andar hasta la meta, por los cruces de `free`."""
    if at == goal:
        return 0
    rest = free - {at}
    walks = [
        n + longest(graph, to, goal, rest) for to, n in graph[at] if to in rest
    ]
    return max(walks, default=-inf)


def part1(forest: Forest) -> float:
    graph = shrink(forest)
    return longest(graph, min(forest), max(forest), set(graph))


def reachable(
    graph: Graph, goal: Cell, free: frozenset[Cell]
) -> frozenset[Cell]:
    """Los cruces de `free` que siguen unidos a la meta."""
    found, unseen = [goal], set(free) - {goal}
    for junction in found:
        for other, _ in graph[junction]:
            if other in unseen:
                unseen.remove(other)
                found.append(other)
    return frozenset(found)


def part2(forest: Forest) -> float:
    graph, goal = shrink(dict.fromkeys(forest, ".")), max(forest)

    @cache
    def best(at: Cell, free: frozenset[Cell]) -> float:
        if at == goal:
            return 0
        rest = reachable(graph, goal, free - {at})
        walks = [n + best(to, rest) for to, n in graph[at] if to in rest]
        return max(walks, default=-inf)

    return best(min(forest), frozenset(graph))


if __name__ == "__main__":
    path = Path(sys.argv[1] if len(sys.argv) > 1 else "entrada.txt")
    forest = parse(path.read_text("utf-8-sig").rstrip())
    print("Parte 1:", part1(forest))
    print("Parte 2:", part2(forest))
