"""Mapas cuadrados y pequeños, con cuencas en los bordes y en las esquinas."""

from random import Random

from pasoapaso.y2021.day09.generate import Cell, around, bottoms, grow
from pasoapaso.y2021.day09.solution import RIDGE, Floor, parse, regions


def fair(floor: Floor, text: str) -> bool:
    """Hay cuatro cuencas o más, y de toda casilla se baja a su único fondo."""
    heights, stride = floor
    rows = text.split("\n")
    if len(rows) < 5 or {len(row) for row in rows} != {len(rows)}:
        return False

    def descends(cell: int) -> bool:
        near = cell - 1, cell + 1, cell - stride, cell + stride
        return any(heights[other] < heights[cell] for other in near)

    basins = list(regions(floor))
    return len(basins) >= 4 and all(
        lows == 1 and sum(map(descends, cells)) == len(cells) - 1 > 0
        for cells, lows in basins
    )


def invent(rng: Random, level: int) -> str:
    """Fondos a cualquier altura, escalones desiguales y vecinas empatadas."""
    side = 5 + level // 2 + 3 * (level // 9)
    cells = [(x, y) for x in range(side) for y in range(side)]
    while True:
        lows = rng.sample(cells, rng.randint(4, max(side - 2, 4)))
        text = _floor(rng, side, lows)
        if fair(parse(text), text):
            return text


def whole(rng: Random) -> str:
    """Una de tamaño real, sin las cuencas de una casilla del generador."""
    return _floor(rng, 100, bottoms(rng, 100))


def _floor(rng: Random, side: int, lows: list[Cell]) -> str:
    owners = grow(rng, side, lows)
    heights: dict[Cell, int] = {}
    for bottom in lows:
        basin = _slopes(rng, owners, bottom)
        if sum(height < RIDGE for height in basin.values()) > 1:
            heights |= basin
    span = range(side)
    return "\n".join(
        "".join(str(heights.get((x, y), RIDGE)) for x in span) for y in span
    )


def _slopes(
    rng: Random, owners: dict[Cell, Cell], bottom: Cell
) -> dict[Cell, int]:
    """Las alturas de una cuenca, que sube hasta dar con un 9."""
    heights, queue = {bottom: rng.choice([0, 0, 0, 1, 2, 3, 5, 6])}, [bottom]
    for cell in queue:
        for other in around(cell):
            if owners.get(other) == bottom and other not in heights:
                rise = rng.choice([1, 1, 1, 2, 3])
                heights[other] = min(heights[cell] + rise, RIDGE)
                queue.append(other)
    return heights
