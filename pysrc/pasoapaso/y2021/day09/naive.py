"""Sin inundar nada: las vecinas se copian el nombre hasta que coinciden."""

from collections import Counter
from math import prod

from pasoapaso import progress
from pasoapaso.errors import NoSolution
from pasoapaso.limits import afford
from pasoapaso.y2021.day09.solution import Floor

Cell = tuple[int, int]  # Columna y fila.
Heights = dict[Cell, int]


def chart(floor: Floor) -> Heights:
    """La altura de cada casilla del mapa."""
    afford("Guardar el mapa en diccionarios", memory=400 * len(floor.heights))
    return {floor.xy(at): h for at, h in enumerate(floor.heights) if h <= 9}


def neighbours(heights: Heights, cell: Cell) -> list[Cell]:
    """Las casillas de al lado que están en el mapa."""
    x, y = cell
    around = (x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)
    return [other for other in around if other in heights]


def low_points(heights: Heights) -> list[Cell]:
    """Las casillas más bajas que todas sus vecinas."""
    return [
        cell
        for cell, height in heights.items()
        if all(height < heights[other] for other in neighbours(heights, cell))
    ]


def names(heights: Heights) -> dict[Cell, Cell]:
    """Para cada casilla que no es 9, la menor de las de su zona."""
    name = {cell: cell for cell, height in heights.items() if height < 9}
    before, passes = None, 0
    while name != before:
        before, passes = dict(name), passes + 1
        afford("Repasar tanto el mapa", operations=25 * len(name) * passes)
        progress.report(passes, passes + 10)
        for cell in name:
            for other in neighbours(heights, cell):
                if other in name:
                    name[cell] = min(name[cell], name[other])
    return name


def part1(floor: Floor) -> int:
    """La suma de los puntos bajos: cada uno vale su altura más uno."""
    heights = chart(floor)
    return sum(heights[cell] + 1 for cell in low_points(heights))


def part2(floor: Floor) -> int:
    """El producto de los tamaños de las tres mayores cuencas."""
    heights = chart(floor)
    name = names(heights)
    sizes = Counter(name.values())
    lows = Counter(name.get(cell) for cell in low_points(heights))
    top = sorted(sizes[zone] for zone in sizes if lows[zone] == 1)[-3:]
    if len(top) < 3 or top != sorted(sizes.values())[-3:]:
        raise NoSolution("Las tres mayores zonas no son tres cuencas.")
    return prod(top)
