"""Lo que cuesta cada manera de guardar el espacio."""

from math import prod

from pasoapaso.limits import afford
from pasoapaso.y2020.day17.classes import how_many
from pasoapaso.y2020.day17.model import Seed
from pasoapaso.y2020.day17.solution import SMALL_BOX


def space(seed: Seed, *, dimensions: int, cycles: int) -> None:
    """Un bit por cubo."""
    cubes = prod(seed.sides(dimensions, cycles))
    afford(
        f"Guardar un espacio de {dimensions} dimensiones en un entero",
        operations=cubes * dimensions * cycles // 100,
        memory=3 * cubes,
    )


def classes(seed: Seed, *, dimensions: int, cycles: int) -> None:
    """Un tablero por clase y por ciclo."""
    width, height = seed.sides(2, cycles)
    sizes = [how_many(dimensions, cycle + 1) for cycle in range(cycles)]
    afford(
        f"Seguir la vida hasta el ciclo {cycles} en {dimensions} dimensiones",
        operations=sum(sizes) * (350 + width * height * dimensions // 400),
        memory=max(sizes, default=0) * (200 + width * height // 2),
    )


def part1(seed: Seed, *, dimensions: int, cycles: int) -> None:
    """Una caja pequeña cabe siempre; las demás van por clases."""
    if prod(seed.sides(dimensions, cycles)) > SMALL_BOX:
        classes(seed, dimensions=dimensions, cycles=cycles)


part2 = part1
