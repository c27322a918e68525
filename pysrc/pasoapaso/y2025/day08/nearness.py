"""Las parejas por orden de distancia, sin llegar a medir las lejanas."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import product
from math import dist, pi, prod

from pasoapaso.limits import afford
from pasoapaso.y2025.day08.program import Box

Pair = tuple[int, Box, Box]  # El cuadrado de la distancia, y las dos cajas.
# Las cajas de una celda, y esas mismas seguidas de las de sus vecinas.
Block = tuple[list[Box], list[Box]]

# De las 26 celdas vecinas, una de cada dos opuestas.
AHEAD = [step for step in product((-1, 0, 1), repeat=3) if step > (0, 0, 0)]
GROWTH = 1.4
BYTES_PER_PAIR = 120


def blocks(boxes: list[Box], side: int) -> list[Block]:
    """Las cajas, repartidas en celdas cúbicas de ese lado."""
    cells = defaultdict(list)
    for box in boxes:
        x, y, z = box
        cells[x // side, y // side, z // side].append(box)
    found = []
    for (x, y, z), inside in cells.items():
        near = inside[:]
        for dx, dy, dz in AHEAD:
            near += cells.get((x + dx, y + dy, z + dz), ())
        found.append((inside, near))
    return found


def between(cells: list[Block], low: int, high: int) -> list[Pair]:
    """En orden, las parejas que distan más de `low` y no más de `high`."""
    pairs = []
    for inside, near in cells:
        for at, a in enumerate(inside, start=1):
            x, y, z = a
            for b in near[at:]:
                if dist(a, b) < high + 1:  # Una criba rápida, con decimales.
                    dx, dy, dz = b[0] - x, b[1] - y, b[2] - z
                    square = dx * dx + dy * dy + dz * dz
                    if low * low < square <= high * high:
                        pairs.append((square, a, b))
    return sorted(pairs)


def radius_for(boxes: list[Box], wanted: int) -> int:
    """La distancia que abarca tantas parejas, si las cajas están repartidas."""
    volume = prod(
        max(axis) - min(axis) + 1 for axis in zip(*boxes, strict=True)
    )
    share = 2 * wanted / len(boxes) ** 2
    return int((share * volume / (4 / 3 * pi)) ** (1 / 3)) + 1


def closest(boxes: list[Box], wanted: int) -> Iterator[Pair]:
    """Todas las parejas, por tandas. `wanted` solo decide la primera."""
    left = len(boxes) * (len(boxes) - 1) // 2
    low, high = 0, radius_for(boxes, wanted)
    while left:
        cells = blocks(boxes, high)
        most = sum(
            len(inside) * (2 * len(near) - len(inside)) // 2
            for inside, near in cells
        )
        afford("Ordenar las parejas cercanas", memory=most * BYTES_PER_PAIR)
        batch = between(cells, low, high)
        yield from batch
        left -= len(batch)
        low, high = high, int(high * GROWTH) + 1
