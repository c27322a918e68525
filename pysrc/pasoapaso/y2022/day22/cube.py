"""Si un mapa se pliega en un cubo, y qué borde queda pegado a cuál."""

from math import isqrt
from typing import NamedTuple

from pasoapaso.y2022.day22.program import Cell, Face, fold


class Cube(NamedTuple):
    """El lado, y cómo queda en el espacio cada uno de los seis cuadrados."""

    side: int
    faces: dict[Cell, Face]


def folded(rows: list[str]) -> Cube | None:
    """El cubo, si el mapa son seis cuadrados llenos y no se pisan al plegar."""
    area = sum(len(row) - row.count(" ") for row in rows)
    side = isqrt(area // 6)
    if area != 6 * side * side:
        return None
    squares = [
        (x, y)
        for y, row in enumerate(rows[::side])
        for x, symbol in enumerate(row[::side])
        if symbol != " "
    ]
    filled = sum(
        len(row[x * side : (x + 1) * side].replace(" ", ""))
        for x, y in squares
        for row in rows[y * side : (y + 1) * side]
    )
    if len(squares) != 6 or filled != area:
        return None
    # El plegado no depende del lado: cada cuadrado hace de una casilla.
    faces = fold(dict.fromkeys(squares, "."), 1)
    is_closed = len({normal for _, normal in faces.values()}) == 6
    return Cube(side, faces) if is_closed else None


def glued(cube: Cube, square: Cell, facing: int) -> tuple[Cell, int]:
    """El cuadrado al que llega quien sale de ese, y su rumbo allí."""
    arrows, normal = cube.faces[square]
    return next(
        (other, theirs.index(-normal))
        for other, (theirs, outward) in cube.faces.items()
        if outward == arrows[facing]
    )


def across(cube: Cube, cell: Cell, facing: int) -> tuple[Cell, int]:
    """La casilla del otro lado de la arista, y el rumbo nuevo."""
    side, last = cube.side, cube.side - 1
    (column, x), (row, y) = divmod(cell[0], side), divmod(cell[1], side)
    left = [y, last - x, last - y, x][facing]
    (column, row), facing = glued(cube, (column, row), facing)
    doors = (0, left), (last - left, 0), (last, last - left), (left, last)
    x, y = doors[facing]
    return (column * side + x, row * side + y), facing
