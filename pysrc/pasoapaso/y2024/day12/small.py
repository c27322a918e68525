"""Huertos de pocas plantas: abundan los huecos y los toques en diagonal."""

from random import Random

from pasoapaso.y2024.day12.generate import planted
from pasoapaso.y2024.day12.solution import Garden

SHORTEST_SIDE = 3


def fair(garden: Garden, text: str) -> bool:
    """Es cuadrado, y tiene más de una planta."""
    return (
        len(garden) == len(garden[0]) >= SHORTEST_SIDE
        and text == "\n".join(garden)
        and len(set("".join(garden))) > 1
    )


def invent(rng: Random, level: int) -> str:
    """Una planta domina, para que rodee a las otras."""
    side = SHORTEST_SIDE + 1 + level * level // 6
    plants = rng.choice(["AAZ", "AAAAZ", "BBBBAZ", "AKMZ"])
    return planted(rng, side, plants, rng.choice([1, 1, 4]))
