"""Una bola hueca, de corteza rugosa y con poros."""

from collections.abc import Iterable
from itertools import product
from math import sqrt
from random import Random

from pasoapaso.y2022.day18.solution import Cube


def generate(rng: Random, size: int) -> str:
    """Una gota de `size` cubos de diámetro, con las líneas desordenadas."""
    radius, cubes = size / 2, []
    for cube in product(range(size), repeat=3):
        depth = radius - sqrt(sum((at + 0.5 - radius) ** 2 for at in cube))
        if rng.random() < density(depth * 10 / max(radius, 7)):
            cubes.append(cube)
    rng.shuffle(cubes)
    return as_text(cubes)


def density(depth: float) -> float:
    """La probabilidad de que haya lava tan adentro, en una gota de radio 10."""
    inner = 0.15 * (6 - depth) if depth > 4.4 else 2.8 - 0.58 * depth
    return min(0.98, 0.8 * depth - 0.15, inner)


def as_text(cubes: Iterable[Cube]) -> str:
    """Un cubo por línea."""
    return "\n".join(",".join(map(str, cube)) for cube in cubes)
