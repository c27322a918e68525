"""Los mismos votos, sin coordenadas extra negativas: son un reflejo."""

from collections import Counter
from collections.abc import Iterator
from itertools import product
from math import prod

from pasoapaso import progress
from pasoapaso.y2020.day17.model import Seed
from pasoapaso.y2020.day17.program import Cube, elect, lift

# Desde 0 no votamos a −1. Desde 1 votamos dos veces a 0: una, por el reflejo.
BY_THE_MIRROR = {0: (0, 1), 1: (0, 0, 1, 2)}


def half_block(cube: Cube) -> Iterator[Cube]:
    """A quiénes votan el cubo y sus reflejos, a este lado de los espejos."""
    x, y, *extra = cube
    options = [BY_THE_MIRROR.get(c, (c - 1, c, c + 1)) for c in extra]
    return product((x - 1, x, x + 1), (y - 1, y, y + 1), *options)


def reflections(cube: Cube) -> int:
    """Por cuántos vale el cubo: el doble por cada espejo que no toca."""
    return prod(2 if c else 1 for c in cube[2:])


def population(seed: Seed, dimensions: int, cycles: int) -> int:
    """Cuántos cubos quedan vivos tras esos ciclos."""
    alive = lift(seed.rows, dimensions)
    for _ in progress.track(range(cycles)):
        votes = Counter(cube for voter in alive for cube in half_block(voter))
        alive = elect(alive, votes)
    return sum(map(reflections, alive))


def part1(seed: Seed, *, dimensions: int = 3, cycles: int = 6) -> int:
    """Los cubos vivos al final, en tres dimensiones."""
    return population(seed, dimensions, cycles)


def part2(seed: Seed, *, dimensions: int = 4, cycles: int = 6) -> int:
    """Los cubos vivos al final, en cuatro."""
    return population(seed, dimensions, cycles)
