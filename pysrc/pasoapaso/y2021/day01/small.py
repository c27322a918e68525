"""Fondos cortos, con ventanas empatadas y cambios en el número de cifras."""

from itertools import pairwise
from random import Random


def fair(depths: list[int], text: str) -> bool:
    """Acaba más hondo de lo que empieza, sin dos medidas seguidas iguales."""
    return (
        len(depths) >= 6
        and min(depths) >= 100
        and max(depths[:3]) < min(depths[-3:])
        and all(before != after for before, after in pairwise(depths))
        and text == "\n".join(map(str, depths))
    )


def invent(rng: Random, level: int) -> str:
    """Pasos tan cortos que las ventanas empatan a menudo."""
    while True:
        depths = [rng.choice([150, 196, 996, 998, 9997])]
        for _ in range(4 + 2 * level):
            depths.append(depths[-1] + rng.choice([-2, -1, -1, 1, 1, 2, 3, 9]))
        if fair(depths, text := "\n".join(map(str, depths))):
            return text
