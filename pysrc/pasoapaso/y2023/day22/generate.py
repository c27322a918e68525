"""Ladrillos sueltos en el aire, sobre un solar de 10 × 10."""

from collections.abc import Iterable
from itertools import product
from random import Random

from pasoapaso.y2023.day22.program import Brick

LENGTHS = 1, 2, 2, 3, 3, 3, 3, 3, 3, 4, 4, 5


def generate(rng: Random, size: int) -> str:
    """`size` ladrillos, unos cuatro por altura."""
    return as_text(scatter(rng, size, 10, size // 4 + 5))


def scatter(rng: Random, amount: int, side: int, height: int) -> list[Brick]:
    """Ladrillos que no se atraviesan, casi todos tumbados."""
    bricks: list[Brick] = []
    taken: set[tuple[int, ...]] = set()
    while len(bricks) < amount:
        sizes = [1, 1, 1]
        sizes[rng.choice([0, 0, 0, 1, 1, 1, 2])] = min(
            rng.choice(LENGTHS), side
        )
        x, y = (rng.randint(0, side - size) for size in sizes[:2])
        z = rng.randint(1, height)
        spans = zip((x, y, z), sizes, strict=True)
        brick = Brick(*(range(start, start + size) for start, size in spans))
        if taken.isdisjoint(cubes := list(product(*brick))):
            taken.update(cubes)
            bricks.append(brick)
    return bricks


def as_text(bricks: Iterable[Brick]) -> str:
    """Los ladrillos, como los escribe el puzle."""
    return "\n".join(
        f"{xs[0]},{ys[0]},{zs[0]}~{xs[-1]},{ys[-1]},{zs[-1]}"
        for xs, ys, zs in bricks
    )
