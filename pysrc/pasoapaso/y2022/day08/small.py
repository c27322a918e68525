"""Bosques pequeños con pocas alturas distintas y muchos empates."""

from random import Random

from pasoapaso.y2022.day08.solution import Forest, part2


def fair(forest: Forest, text: str) -> bool:
    """Es cuadrado, y su mejor árbol ve más allá de sus cuatro vecinos."""
    return forest.width**2 == len(forest.heights) and part2(forest) > 1


def invent(rng: Random, level: int) -> str:
    """De 4 a 14 árboles de lado."""
    size = 3 + level + rng.randrange(2)
    heights = ["0", "9", *rng.sample("12345678", rng.randint(1, 8))]
    return "\n".join("".join(rng.choices(heights, k=size)) for _ in range(size))
