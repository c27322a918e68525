"""Recorrer los caminos uno por uno: sirve para la parte 1, y solo para ella."""

from collections.abc import Iterator

from pasoapaso.limits import PATIENCE, Meter
from pasoapaso.y2025.day11.solution import END, STOPS, Graph, layered


def routes(graph: Graph, start: str) -> Iterator[list[str]]:
    """Cada camino que sale de `start`, hasta donde ya no puede seguir."""
    pending = [[start]]
    while pending:
        route = pending.pop()
        outputs = graph.get(route[-1], [])
        pending += [[*route, output] for output in reversed(outputs)]
        if not outputs:
            yield route


def _count(graph: Graph, start: str, wanted: set[str]) -> int:
    region, layers = layered(graph, start)
    meter = Meter("hay demasiados caminos para recorrerlos.", budget=PATIENCE)
    return sum(
        map(wanted.issubset, meter.watch(routes(region, start), len(layers)))
    )


def part1(graph: Graph) -> int:
    """Los que llegan al final."""
    return _count(graph, "you", {END})


def part2(graph: Graph) -> int:
    """Los que llegan al final y han pasado por las dos paradas."""
    return _count(graph, "svr", {END, *STOPS})
