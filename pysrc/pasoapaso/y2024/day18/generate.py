"""Caen los muros de un laberinto y, después, escombros en sus pasillos."""

from itertools import product
from random import Random

from pasoapaso.y2024.carving import carve, corridor, opened, way_back
from pasoapaso.y2024.day18.solution import Drops

SIDE = 71


def generate(rng: Random, size: int) -> str:
    """Una lista de `size` bytes, para la memoria de 71 × 71."""
    walls, spare, route = layout(rng, SIDE)
    # Como en las de verdad, el laberinto empieza a cuajar por las esquinas.
    walls.sort(key=lambda at: rng.gauss(-abs(sum(at) - SIDE + 1), 6))
    harmless = round((size - len(walls)) * rng.uniform(0.4, 0.55))
    rest = spare[harmless:] + route[1:]
    rng.shuffle(rest)
    return as_text([*walls, *spare[:harmless], route[0], *rest][:size])


def layout(rng: Random, side: int) -> tuple[Drops, Drops, Drops]:
    """Barajados: los muros, los pasillos que sobran y los de la única ruta."""
    # El laberinto lleva un borde, que aquí queda fuera de la memoria.
    tree = carve(rng, side + 2, (1, 1))
    free, route = opened(tree.items()), corridor(way_back(tree, (side, side)))
    cells = set(product(range(1, side + 1), repeat=2))
    walls, spare, needed = (
        [(x - 1, y - 1) for x, y in rng.sample(sorted(group), len(group))]
        for group in (
            cells - free,
            free - route,
            route - {(1, 1), (side, side)},
        )
    )
    return walls, spare, needed


def as_text(drops: Drops) -> str:
    """Un byte por línea."""
    return "\n".join(f"{x},{y}" for x, y in drops)
