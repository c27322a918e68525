"""Por qué una casilla es un punto bajo, y por dónde le llega el agua."""

from pasoapaso.scenes import Explanation, Link, Mark, Role
from pasoapaso.spanish import count, listing, number
from pasoapaso.y2021.day09.solution import OUTSIDE, RIDGE, Floor, Region

MOST_MARKS = 200


def neighbours(floor: Floor, cell: int) -> list[int]:
    """Las casillas de al lado que están en el mapa."""
    around = cell - 1, cell + 1, cell - floor.stride, cell + floor.stride
    return [other for other in around if floor.heights[other] < OUTSIDE]


def verdict(floor: Floor, cell: int) -> str:
    """Si la casilla es un punto bajo, y el motivo."""
    height = floor.heights[cell]
    others = [floor.heights[other] for other in neighbours(floor, cell)]
    lowest = min(others, default=OUTSIDE)
    if lowest < height:
        return f"Este {height} tiene al lado un {lowest}: no es un punto bajo."
    if lowest == height:
        return f"Este {height} empata con una vecina: no es un punto bajo."
    rivals = f"está por debajo de {listing(others)}" if others else "está solo"
    return f"Este {height} {rivals}: es un punto bajo y vale {height + 1}."


def why_low(floor: Floor, x: int, y: int) -> Explanation:
    """La comparación de una casilla con sus vecinas."""
    cell = (y + 1) * floor.stride + x
    cells: list[tuple[int, int, Role]] = [
        (
            *floor.xy(other),
            "ink" if floor.heights[other] > floor.heights[cell] else "bad",
        )
        for other in neighbours(floor, cell)
    ]
    return Explanation(verdict(floor, cell), cells)


def why_wet(
    floor: Floor, found: list[Region], poured: int, x: int, y: int
) -> Explanation:
    """De qué zona es una casilla, cuando todas han recibido `poured` gotas."""
    cell = (y + 1) * floor.stride + x
    if floor.heights[cell] == RIDGE:
        return Explanation("Es un 9: frena el agua y no es de ninguna cuenca.")
    region = next(region for region in found if cell in region.cells)
    size, turn = len(region.cells), region.cells.index(cell) + 1
    ahead = sum(len(other.cells) > size for other in found)
    column, row = floor.xy(region.cells[0])
    if turn == 1:
        arrival = "El agua brota aquí."
    else:
        arrival = (
            f"El agua que brota en la fila {row + 1}, columna {column + 1}, "
            f"{'llegó' if turn <= poured else 'llegará'} aquí en el paso "
            f"{number(turn)}."
        )
    kind = "Su cuenca"
    if region.lows != 1:
        lows = count(region.lows, "punto bajo", "puntos bajos")
        kind = f"Su zona, con {lows},"
    rank = f"ocupa el puesto {number(ahead + 1)}" if ahead else "es la mayor"
    return Explanation(
        f"Altura {floor.heights[cell]}. {arrival} {kind} tiene "
        f"{count(size, 'casilla')} y {rank}.",
        marks=outline(floor, region.cells, "bad"),
    )


def outline(floor: Floor, cells: list[int], role: Role) -> list[Mark]:
    """El contorno de esas casillas, si no es larguísimo."""
    members, stride = set(cells), floor.stride
    marks: list[Mark] = []
    for cell in cells:
        x, y = floor.xy(cell)
        for step, side in (-1, x - 0.5), (1, x + 0.5):
            if cell + step not in members:
                marks.append(Link(side, y - 0.5, side, y + 0.5, role))
        for step, side in (-stride, y - 0.5), (stride, y + 0.5):
            if cell + step not in members:
                marks.append(Link(x - 0.5, side, x + 0.5, side, role))
        if len(marks) > MOST_MARKS:
            return []
    return marks
