"""El primer intento: cada cubo de una caja que crece cuenta a sus vecinos."""

from collections.abc import Iterable, Iterator
from itertools import product
from math import prod

from pasoapaso import progress
from pasoapaso.limits import afford
from pasoapaso.y2020.day17.model import Seed
from pasoapaso.y2020.day17.program import Alive, Cube, block, lift


def box(seed: Seed, dimensions: int, cycle: int) -> Iterator[Cube]:
    """Los cubos a los que puede haber llegado la vida en ese ciclo."""
    sides = seed.sides(dimensions, cycle)
    return product(*[range(-cycle, side - cycle) for side in sides])


def step(alive: Alive, cubes: Iterable[Cube]) -> Alive:
    """De esos cubos, los que estarán vivos en el ciclo siguiente."""
    following = set()
    for cube in cubes:
        neighbours = 0
        for other in block(cube):
            if other in alive and other != cube:
                neighbours += 1
        if neighbours == 3 or (neighbours == 2 and cube in alive):
            following.add(cube)
    return following


def population(seed: Seed, dimensions: int, cycles: int) -> int:
    """Cuántos cubos quedan vivos tras esos ciclos."""
    volumes = [prod(seed.sides(dimensions, c + 1)) for c in range(cycles)]
    total = sum(volumes)
    afford(
        f"Recorrer una caja de {dimensions} dimensiones",
        operations=total * (3**dimensions + 10),
        memory=100 * max(volumes, default=0),
    )

    def metered(cycle: int) -> Iterator[Cube]:
        before = sum(volumes[: cycle - 1])
        for done, cube in enumerate(box(seed, dimensions, cycle), before):
            if done % 256 == 0:
                progress.report(done, total)
            yield cube

    alive = lift(seed.rows, dimensions)
    for cycle in range(1, cycles + 1):
        alive = step(alive, metered(cycle))
    return len(alive)


def part1(seed: Seed, *, dimensions: int = 3, cycles: int = 6) -> int:
    """Los cubos vivos al final, en tres dimensiones."""
    return population(seed, dimensions, cycles)


def part2(seed: Seed, *, dimensions: int = 4, cycles: int = 6) -> int:
    """Los cubos vivos al final, en cuatro."""
    return population(seed, dimensions, cycles)
