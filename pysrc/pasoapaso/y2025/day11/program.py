"""El reactor: contar caminos sin recorrerlos, y multiplicar los tramos."""

import sys
from functools import cache
from itertools import pairwise
from math import prod
from pathlib import Path

Graph = dict[str, list[str]]  # A quiénes envía sus datos cada aparato.


def parse(text: str) -> Graph:
    """Cada aparato, con sus salidas."""
    lines = (line.split(":") for line in text.splitlines())
    return {device: outputs.split() for device, outputs in lines}


def paths(graph: Graph, start: str, goal: str) -> int:
    """Cuántos caminos llevan de `start` a `goal`."""

    @cache
    def count(device: str) -> int:
        if device == goal:
            return 1
        return sum(count(output) for output in graph.get(device, []))

    return count(start)


def part1(graph: Graph) -> int:
    return paths(graph, "you", "out")


def through(graph: Graph, *stops: str) -> int:
    """Cuántos caminos pasan por esas paradas, en ese orden."""
    return prod(paths(graph, start, goal) for start, goal in pairwise(stops))


def part2(graph: Graph) -> int:
    fft_first = through(graph, "svr", "fft", "dac", "out")
    dac_first = through(graph, "svr", "dac", "fft", "out")
    return fft_first + dac_first


if __name__ == "__main__":
    path = Path(sys.argv[1] if len(sys.argv) > 1 else "entrada.txt")
    graph = parse(path.read_text("utf-8-sig").rstrip())
    print("Parte 1:", part1(graph))
    print("Parte 2:", part2(graph))
