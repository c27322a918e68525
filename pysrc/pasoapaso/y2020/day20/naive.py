"""Sin índices ni esquinas: en cada hueco se prueba todo lo que queda."""

from collections.abc import Iterator
from math import isqrt

from pasoapaso import progress
from pasoapaso.errors import NoSolution, TooLarge
from pasoapaso.limits import afford
from pasoapaso.y2020.day20.monsters import MONSTER
from pasoapaso.y2020.day20.pieces import Tiles

Point = tuple[int, int]  # Columna y fila.
Shape = frozenset[Point]  # Dónde están los «#».
Layout = list[tuple[int, Shape]]  # Número y dibujo, en orden de lectura.
Seams = dict[Shape, list[list[bool]]]  # Izquierda, derecha, arriba y abajo.

MOST_DETOURS = 5_000


def poses(shape: Shape, size: int) -> list[Shape]:
    """Cada eje, invertido o no; y los dos ejes, cambiados o no."""
    straight, backwards = range(size), range(size)[::-1]
    return [
        frozenset((xs[x], ys[y]) for x, y in points)
        for xs in (straight, backwards)
        for ys in (straight, backwards)
        for points in (shape, [(y, x) for x, y in shape])
    ]


def seams(shape: Shape, size: int) -> list[list[bool]]:
    """Los bordes de la izquierda, la derecha, arriba y abajo."""
    ends, along = (0, size - 1), range(size)
    return [[(x, y) in shape for y in along] for x in ends] + [
        [(x, y) in shape for x in along] for y in ends
    ]


def layouts(tiles: Tiles, size: int) -> Iterator[Layout]:
    """Todos los montajes, cada uno en sus ocho posturas."""
    side = isqrt(len(tiles))
    usual = 8 * len(tiles) * side
    afford(
        "Probar cada pieza en cada hueco",
        operations=usual * 8 * len(tiles) + 100 * len(tiles) * size**2,
        memory=800 * len(tiles) * size**2,
    )
    options = [
        (number, pose)
        for number, rows in tiles.items()
        for pose in poses(find(rows), size)
    ]
    sides = {pose: seams(pose, size) for _, pose in options}
    pending: list[Layout] = [[]]
    for done in range(usual + MOST_DETOURS):
        if not pending:
            return
        progress.report(done, usual)
        layout = pending.pop()
        if len(layout) == len(tiles):
            yield layout
        used = {number for number, _ in layout}
        pending += [
            [*layout, (number, pose)]
            for number, pose in options
            if number not in used and fits(layout, pose, side, sides)
        ]
    raise TooLarge("hay demasiados montajes para probarlos todos.")


def fits(layout: Layout, pose: Shape, side: int, sides: Seams) -> bool:
    """Si casa con la pieza de su izquierda y con la de arriba."""
    row, column = divmod(len(layout), side)
    if column and sides[layout[-1][1]][1] != sides[pose][0]:
        return False
    return not row or sides[layout[-side][1]][3] == sides[pose][2]


def find(rows: tuple[str, ...]) -> Shape:
    """Las casillas con «#»."""
    return frozenset(
        (x, y)
        for y, row in enumerate(rows)
        for x, symbol in enumerate(row)
        if symbol == "#"
    )


def hunt(sea: Shape, width: int) -> tuple[int, int]:
    """Cuántos monstruos hay, y cuántos «#» no son de ninguno."""
    monsters = [
        {(x + dx, y + dy) for dx, dy in MONSTER}
        for y in range(width)
        for x in range(width)
        if all((x + dx, y + dy) in sea for dx, dy in MONSTER)
    ]
    return len(monsters), len(sea.difference(*monsters))


def only(answers: set[int]) -> int:
    """La respuesta, si hay justo una."""
    if len(answers) != 1:
        raise NoSolution(f"Hay {len(answers)} respuestas posibles, y no una.")
    return answers.pop()


def part1(tiles: Tiles) -> int:
    """El producto de los números de las esquinas."""
    side, size = isqrt(len(tiles)), len(next(iter(tiles.values())))
    return only(
        {
            found[0][0] * found[side - 1][0] * found[-side][0] * found[-1][0]
            for found in layouts(tiles, size)
        }
    )


def part2(tiles: Tiles) -> int:
    """Los «#» que no son de ningún monstruo."""
    side, inner = isqrt(len(tiles)), len(next(iter(tiles.values()))) - 2
    width, answers, seen = side * inner, set(), set()
    for layout in layouts(tiles, inner + 2):
        sea = frozenset(
            (at % side * inner + x - 1, at // side * inner + y - 1)
            for at, (_, shape) in enumerate(layout)
            for x, y in shape
            if 0 < x <= inner and 0 < y <= inner
        )
        if sea not in seen:
            views = poses(sea, width)
            seen.update(views)
            afford("Recordar cada imagen", memory=50 * len(seen) * width**2)
            hunts = [hunt(view, width) for view in views]
            answers |= {rest for n, rest in hunts if n == max(hunts)[0]}
    return only(answers)
