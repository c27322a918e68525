"""Los atajos de una casilla se cuentan de golpe, con un bit por instante.

Los que están a su alcance son el cruce de dos franjas diagonales. Y como el
ahorro nunca baja al avanzar por la pista, valen todos a partir de uno.
"""

from collections.abc import Iterator
from itertools import accumulate
from operator import or_

from pasoapaso import caveats
from pasoapaso.bits import Board
from pasoapaso.errors import InputError, NoSolution
from pasoapaso.spanish import count, number
from pasoapaso.y2024.mazes import Maze, read_maze

Track = list[tuple[int, int]]  # La columna y la fila de cada instante.


def parse(text: str) -> Maze:
    """El circuito, con su salida y su meta."""
    return read_maze(text)


def follow(maze: Maze) -> Track:
    """La pista, si es una sola y va de la salida a la meta."""
    cells, width, cell, end = maze
    track, behind = [], cell
    while True:
        track.append((cell % width, cell // width))
        ways = 0
        for other in cell + 1, cell + width, cell - 1, cell - width:
            if cells[other] != "#" and other != behind:
                ways, ahead = ways + 1, other
        if cell == end and not ways:
            return track
        if not ways:
            raise NoSolution("La pista se acaba sin haber llegado a la «E».")
        if cell == end or ways > 1:
            raise InputError(
                f"aquí la pista {'sigue' if cell == end else 'se bifurca'}. El "
                "puzle promete un solo camino, sin ramales, de la «S» a la "
                "«E», y nuestro método cuenta con ello.",
                cell // width + 1,
                cell % width + 1,
            )
        behind, cell = cell, ahead


def horizons(track: Track, saving: int) -> Iterator[int]:
    """Por cada instante, el primero al que compensaría saltar, si lo hay."""
    end = 0
    for start, (x, y) in enumerate(track):
        while end < len(track):
            there_x, there_y = track[end]
            if end - start - abs(there_x - x) - abs(there_y - y) >= saving:
                break
            end += 1
        yield end


def bands(diagonals: list[int], reach: int) -> list[Board]:
    """Por cada instante, los que están a `reach` diagonales o menos."""
    lowest = min(diagonals) - reach - 1
    on = [0] * (max(diagonals) + reach + 1 - lowest)
    for time, diagonal in enumerate(diagonals):
        on[diagonal - lowest] |= 1 << time
    up_to = list(accumulate(on, or_))
    band = {
        d: up_to[d - lowest + reach] ^ up_to[d - lowest - reach - 1]
        for d in set(diagonals)
    }
    return [band[diagonal] for diagonal in diagonals]


def exits(track: Track, reach: int, saving: int) -> Iterator[tuple[int, Board]]:
    """Por cada instante, su horizonte y sus atajos, contados desde él."""
    rising = bands([x + y for x, y in track], reach)
    falling = bands([x - y for x, y in track], reach)
    for a, b, first in zip(
        rising, falling, horizons(track, saving), strict=True
    ):
        yield first, (a & b) >> first


def cheats(maze: Maze, reach: int, saving: int, name: str) -> int:
    """Cuántos atajos valen. `name` es el parámetro del que sale `saving`."""
    track = follow(maze)
    if len(track) <= saving:
        caveats.warn(
            f"La pista entera dura {count(len(track) - 1, 'paso')}, y no se "
            f"pueden ahorrar {number(saving)}. Baja el parámetro «{name}»."
        )
    return sum(found.bit_count() for _, found in exits(track, reach, saving))


def part1(maze: Maze, *, saving: int = 100) -> int:
    """Los atajos de dos pasos que ahorran bastante."""
    return cheats(maze, 2, saving, "saving")


def part2(maze: Maze, *, long_saving: int = 100, reach: int = 20) -> int:
    """Lo mismo, con atajos de hasta `reach` pasos."""
    return cheats(maze, reach, long_saving, "long_saving")
