"""Retículas de tres o cuatro cruces de lado, con pasillos muy desiguales."""

from collections import Counter
from math import comb, isqrt
from random import Random

from pasoapaso.y2023.day23.generate import forest as woods
from pasoapaso.y2023.day23.model import GOAL, Forest, corridors
from pasoapaso.y2023.day23.solution import downhill


def fair(forest: Forest, text: str) -> bool:
    """Una retícula sin callejones, con una pendiente en cada boca de cruce."""
    rows, graph = text.split("\n"), corridors(forest)
    side, size = len(rows), isqrt(len(graph) // 2) + 1
    degrees = Counter(j for c in graph for j in c[:2] if j > GOAL)
    mouths = {c.trail[1] for c in graph if c.a > GOAL}
    mouths |= {c.trail[-2] for c in graph if c.b > GOAL}
    cells = dict(enumerate(forest.cells))
    return (
        3 <= size <= 6
        and all(len(row) == side and row[0] == row[-1] == "#" for row in rows)
        and rows[0][1] == rows[-1][-2] == "."
        and Counter(degrees.values()) == {3: 4 * size - 6, 4: (size - 2) ** 2}
        and len({frozenset(c[:2]) for c in graph}) == len(graph)
        and mouths == {at for at in cells if cells[at] in ">v"}
        and {at for c in graph for at in c.trail}
        == {at for at in cells if cells[at] in ".>v"}
        and set(text) == set("#.>v\n")
        and all(
            forest.allows(c.trail) != forest.allows(c.trail[::-1])
            for c in graph
        )
        and len([*downhill(forest, graph)]) == comb(2 * size - 2, size - 1)
    )


def invent(rng: Random, level: int) -> str:
    """Unos pasillos van rectos y otros dan muchas vueltas."""
    size = 3 if level < 6 else rng.choice([3, 4])
    rooms = min(2 * size + rng.randint(1, 1 + level), 12)
    return woods(rng, size, rooms, rng.uniform(0.3, 1))
