"""Cuencas que crecen desde sus fondos y levantan nueves donde se tocan."""

from random import Random

Cell = tuple[int, int]

CELLS_PER_BASIN = 42


def generate(rng: Random, size: int) -> str:
    """Un mapa cuadrado de `size` filas, con un punto bajo en cada cuenca."""
    heights: dict[Cell, int] = {}
    seeds = bottoms(rng, size)
    owners = grow(rng, size, seeds)
    for seed in seeds:
        steps = distances(owners, seed)
        base = max(8 - max(steps.values()) - rng.randint(0, 1), 0)
        heights |= {cell: min(base + far, 9) for cell, far in steps.items()}
    return "\n".join(
        "".join(str(heights.get((x, y), 9)) for x in range(size))
        for y in range(size)
    )


def around(cell: Cell) -> list[Cell]:
    """Las cuatro casillas de al lado."""
    x, y = cell
    return [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)]


def bottoms(rng: Random, size: int) -> list[Cell]:
    """Al menos tres casillas, ninguna pegada a otra."""
    chosen: dict[Cell, None] = {}
    while len(chosen) < max(3, size * size // CELLS_PER_BASIN):
        cell = rng.randrange(size), rng.randrange(size)
        if not any(other in chosen for other in around(cell)):
            chosen[cell] = None
    return list(chosen)


def grow(rng: Random, size: int, seeds: list[Cell]) -> dict[Cell, Cell]:
    """El fondo al que pertenece cada casilla que no acaba siendo un 9."""
    owners = {seed: seed for seed in seeds}
    front = list(seeds)
    while front:
        rng.shuffle(front)
        before, front = front, []
        for cell in before:
            if rng.random() < 0.4:  # Las que se retrasan tuercen las crestas.
                front.append(cell)
                continue
            seed = owners[cell]
            for other in around(cell):
                if other in owners or not 0 <= min(other) <= max(other) < size:
                    continue
                if all(owners.get(at, seed) == seed for at in around(other)):
                    owners[other] = seed
                    front.append(other)
    return owners


def distances(owners: dict[Cell, Cell], seed: Cell) -> dict[Cell, int]:
    """A cuántos pasos de su fondo está cada casilla de una cuenca."""
    steps, queue = {seed: 0}, [seed]
    for cell in queue:
        for other in around(cell):
            if other in owners and other not in steps:
                steps[other] = steps[cell] + 1
                queue.append(other)
    return steps
