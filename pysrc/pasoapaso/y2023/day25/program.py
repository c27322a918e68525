"""Los tres cables: tres caminos los llenan, y un cuarto ya no pasa."""

import sys
from collections import defaultdict
from pathlib import Path

Graph = dict[str, list[str]]  # A qué piezas se puede ir desde cada una.


def parse(text: str) -> Graph:
    """Cada cable es dos flechas: una de ida y otra de vuelta."""
    graph = defaultdict(list)
    for line in text.splitlines():
        name, *others = line.replace(":", "").split()
        for other in others:
            graph[name].append(other)
            graph[other].append(name)
    return graph


def explore(arrows: Graph, source: str) -> dict[str, str]:
    """Las piezas alcanzables, de cerca a lejos, y desde cuál se llega."""
    came_from, queue = {source: source}, [source]
    for node in queue:
        for other in arrows[node]:
            if other not in came_from:
                came_from[other] = node
                queue.append(other)
    return came_from


def send(arrows: Graph, source: str, sink: str) -> None:
    """Busca un camino y les da la vuelta a sus flechas."""
    came_from, node = explore(arrows, source), sink
    while node != source:
        before = came_from[node]
        arrows[before].remove(node)
        arrows[node].append(before)
        node = before


def part1(graph: Graph) -> int:
    source = next(iter(graph))
    for sink in reversed(explore(graph, source)):
        arrows = {node: list(others) for node, others in graph.items()}
        for _ in range(3):
            send(arrows, source, sink)
        side = explore(arrows, source)
        if sink not in side:
            return len(side) * (len(graph) - len(side))
    raise ValueError("No hay tres cables que partan la máquina.")


if __name__ == "__main__":
    path = Path(sys.argv[1] if len(sys.argv) > 1 else "entrada.txt")
    graph = parse(path.read_text("utf-8-sig").rstrip())
    print("Parte 1:", part1(graph))
