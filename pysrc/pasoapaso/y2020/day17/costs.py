"""Lo que cuesta cada manera de guardar el espacio."""

from math import prod

from pasoapaso.limits import afford
from pasoapaso.y2020.day17.classes import how_many
from pasoapaso.y2020.day17.model import Seed
from pasoapaso.y2020.day17.solution import SMALL_BOX


def program(seed: Seed, *, dimensions: int, cycles: int) -> None:
    """Salvo en el plano, rara vez vive y vota más de uno de cada ocho cubos."""
    cubes = [prod(seed.sides(dimensions, c)) for c in range(cycles + 1)]
    afford(
        f"Repartir votos en {dimensions} dimensiones",
        operations=sum(cubes[:-1]) // 8 * (2 * 3**dimensions + 60),
        memory=150 * cubes[-1],
    )


def mirror(seed: Seed, *, dimensions: int, cycles: int) -> None:
    """Lo mismo, pero solo a este lado de los espejos."""
    cubes = [
        prod(seed.sides(2, cycle)) * (cycle + 1) ** (dimensions - 2)
        for cycle in range(cycles + 1)
    ]
    afford(
        f"Repartir votos en {dimensions} dimensiones",
        operations=sum(cubes[:-1]) // 8 * (2 * 3**dimensions + 60),
        memory=150 * cubes[-1],
    )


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
