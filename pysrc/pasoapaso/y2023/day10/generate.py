"""Un circuito que llena un disco, con un claro en medio, entre chatarra."""

from random import Random

from pasoapaso.y2023.day10.program import MOUTHS, Cell
from pasoapaso.y2023.loops import crumple, square

PIPES = {frozenset(mouths): pipe for pipe, mouths in MOUTHS.items()}
JUNK = "||--LLJJ77FF."


def generate(rng: Random, size: int) -> str:
    """Un campo de `size` casillas de lado."""
    middle = (size - 1) / 2

    def is_allowed(cell: Cell) -> bool:
        x, y = cell[0] - middle, cell[1] - middle
        is_inland = max(abs(x), abs(y)) < middle
        return (
            is_inland and (size / 17) ** 2 < x * x + y * y < (size * 0.49) ** 2
        )

    ring = square(size // 3, size - 1 - size // 3)
    return plant(rng, size, crumple(rng, ring, is_allowed, size * size))


def plant(rng: Random, size: int, loop: list[Cell]) -> str:
    """El circuito entre chatarra, con una S a la que solo él apunta."""
    rows = [rng.choices(JUNK, k=size) for _ in range(size)]
    x, y = start = rng.choice(
        [c for c in loop if 0 < min(c) <= max(c) < size - 1]
    )
    for dx, dy in MOUTHS["S"]:
        if (-dx, -dy) in MOUTHS.get(rows[y + dy][x + dx], []):
            rows[y + dy][x + dx] = "."
    for at, (x, y) in enumerate(loop):
        ends = loop[at - 1], loop[(at + 1) % len(loop)]
        pipe = PIPES[frozenset((i - x, j - y) for i, j in ends)]
        rows[y][x] = "S" if (x, y) == start else pipe
    return "\n".join(map("".join, rows))
