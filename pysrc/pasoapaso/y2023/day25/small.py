"""Máquinas de diez a cuarenta piezas, con dos mitades parecidas."""

from random import Random

from pasoapaso.y2023.day25.generate import as_text, plant
from pasoapaso.y2023.day25.program import Graph
from pasoapaso.y2023.day25.solution import split


def fair(graph: Graph, text: str) -> bool:
    """Un solo corte, de tres cables sin piezas en común, cerca del centro."""
    side = split(graph)
    ends = {a for a in graph for b in graph[a] if (a in side) != (b in side)}
    return (
        len(ends) == 6
        and len(graph) <= 3 * len(side) <= 2 * len(graph)
        and set(map(len, graph)) == {3}
        and text.islower()
        and "  " not in text
    )


def invent(rng: Random, level: int) -> str:
    """En tan poco sitio, los tres caminos se estorban a menudo."""
    least = 5 + level * level // 8
    left, right = (least + rng.randint(0, 2) for _ in range(2))
    return as_text(rng, plant(rng, left, right))
