"""Manchas que crecen al azar y se pisan, hasta que no queda tierra libre."""

from random import Random
from string import ascii_uppercase


def generate(rng: Random, size: int) -> str:
    """Un cuadrado de `size` parcelas de lado."""
    return planted(rng, size, ascii_uppercase, min(2 * size, 260))


def planted(rng: Random, size: int, plants: str, largest: int) -> str:
    """Un huerto con esas plantas, y manchas de hasta `largest` parcelas."""
    rows = [[""] * size for _ in range(size)]
    for at in rng.sample(range(size * size), size * size):
        y, x = divmod(at, size)
        if not rows[y][x]:
            plant = rng.choice(plants)
            for i, j in blot(rng, x, y, rng.randint(1, largest)):
                if 0 <= i < size and 0 <= j < size:
                    rows[j][i] = plant
    return "\n".join(map("".join, rows))


def blot(rng: Random, x: int, y: int, area: int) -> set[tuple[int, int]]:
    """Una mancha que nace en (x, y) y va creciendo por la orilla."""
    cells: set[tuple[int, int]] = set()
    shore = [(x, y)]
    while len(cells) < area:
        x, y = shore.pop(rng.randrange(len(shore)))
        if (x, y) not in cells:
            cells.add((x, y))
            shore += (x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1)
    return cells
