"""Cómo se dibuja un laberinto, y algo que se extiende por sus pasillos."""

from collections.abc import Iterable, Iterator, Sequence

from pasoapaso.scenes import Grid, Key, Point, Ramp
from pasoapaso.spanish import number
from pasoapaso.y2024.mazes import Maze

MOST_LABELLED = 17
FLOOR, WALL, SEEN = range(3)
PALEST, SHADES = 18, 90  # El principio de la escala se confunde con el fondo.
CODES = bytes.maketrans(b".SE#", bytes([FLOOR, FLOOR, FLOOR, WALL]))

Change = tuple[int, int, int]  # Cuándo, qué casilla, y su byte nuevo.


def plan(maze: Maze, keys: Sequence[Key] = (), title: str = "") -> Grid:
    """El plano vacío. Si es pequeño, con sitio para un rótulo por casilla."""
    cells = maze.cells.encode().translate(CODES)
    is_small = max(maze.width, len(cells) // maze.width) <= MOST_LABELLED
    legend = [Key("", "empty"), Key("Muro", "muted"), Key("", "soft"), *keys]
    if is_small:
        legend[WALL] = Key("Muro", "plain")
        labels = [symbol.strip(".#") for symbol in maze.cells]
        return Grid(maze.width, cells, legend, title, labels=labels)
    marks = [Point(*maze.xy(cell), "ink") for cell in (maze.start, maze.end)]
    return Grid(maze.width, cells, legend, title, marks=marks)


def with_ramp(grid: Grid, label: str, top: int) -> Grid:
    """Con una escala de color de 0 a `top`, si no caben los números."""
    ramp = Ramp(label, "0", number(top), len(grid.legend) + SHADES)
    return grid if grid.labels else grid._replace(ramp=ramp)


def shade(grid: Grid, value: int, top: int) -> int:
    """El byte de ese valor en la escala, si la hay."""
    if grid.labels:
        return SEEN
    return len(grid.legend) + PALEST + (SHADES - PALEST) * value // max(top, 1)


def timelapse(
    grid: Grid, changes: Iterable[Change], moments: Iterable[int]
) -> Iterator[Grid]:
    """La cuadrícula en cada momento. En un empate, manda el último cambio."""
    canvas = bytearray(grid.cells)
    pending = sorted(changes, key=lambda change: change[0])[::-1]
    for now in moments:
        while pending and pending[-1][0] <= now:
            _, cell, byte = pending.pop()
            canvas[cell] = byte
        yield grid._replace(cells=bytes(canvas))


def labelled(grid: Grid, values: Iterable[tuple[int, object]]) -> Grid:
    """Con esos valores escritos en esas casillas, si caben."""
    if not grid.labels:
        return grid
    labels = list(grid.labels)
    for cell, value in values:
        labels[cell] = str(value)
    return grid._replace(labels=labels)


def painted(grid: Grid, cells: Iterable[int], byte: int) -> Grid:
    """Una copia, con ese byte en esas casillas."""
    canvas = bytearray(grid.cells)
    for cell in cells:
        canvas[cell] = byte
    return grid._replace(cells=bytes(canvas))


def relisted(grid: Grid, byte: int, key: Key) -> Grid:
    """Con otra entrada de la leyenda para ese byte."""
    legend = list(grid.legend)
    legend[byte] = key
    return grid._replace(legend=legend)
