"""Un mapa tejido con senderos: al azar no saldría casi ninguno."""

from itertools import product
from random import Random

Cell = tuple[int, int]
TRIES = 6


def generate(rng: Random, size: int) -> str:
    """Un mapa cuadrado de `size` filas."""
    heights: dict[Cell, int] = {}
    cells = list(product(range(size), range(size)))
    rng.shuffle(cells)
    for cell in cells:
        for height in rng.sample(range(10), TRIES) * (cell not in heights):
            trail = {cell: height}
            if all(
                _extend(rng, size, heights, trail, cell, slope)
                for slope in (1, -1)
            ):
                heights |= trail
                break
    return "\n".join(
        "".join(
            str(heights.get((x, y), rng.randrange(10))) for x in range(size)
        )
        for y in range(size)
    )


def _extend(
    rng: Random,
    size: int,
    heights: dict[Cell, int],
    trail: dict[Cell, int],
    cell: Cell,
    slope: int,
) -> bool:
    """Alarga el sendero hasta el 9 o el 0, por lo vacío o lo que ya le vale."""
    wanted, (x, y) = trail[cell] + slope, cell
    if not 0 <= wanted <= 9:
        return True
    around = [(x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1)]
    rng.shuffle(around)
    for other in around:
        is_inside = min(other) >= 0 and max(other) < size
        if (
            is_inside
            and other not in trail
            and heights.get(other, wanted) == wanted
        ):
            trail[other] = wanted
            if _extend(rng, size, heights, trail, other, slope):
                return True
            del trail[other]
    return False
