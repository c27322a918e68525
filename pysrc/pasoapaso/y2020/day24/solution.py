"""Un suelo de hexágonos es una cuadrícula inclinada: dos enteros por baldosa.

En esa cuadrícula cabe un tablero de bits, y seis desplazamientos cuentan las
vecinas de todas las baldosas a la vez.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from pasoapaso import parsing, progress
from pasoapaso.bits import Board, add, exactly, pack
from pasoapaso.states import last

Route = str  # Una línea de la entrada: pasos sin separar.
Tile = tuple[int, int]  # q crece hacia el este; r, hacia el sureste.


def parse(text: str) -> list[Route]:
    """Los caminos, si solo tienen pasos enteros."""
    routes = []
    for line in parsing.lines(text):
        routes.append(line.only("nsew"))
        if stray := re.search("[ns](?![ew])", line.text):
            raise line.error(
                f"tras «{stray[0]}» tiene que ir «e» o «w»: no hay pasos al "
                "norte ni al sur. ¿Se ha cortado la línea al copiarla?",
                column=stray.end(),
            )
    return routes


def destination(route: Route) -> Tile:
    """La baldosa en la que acaba el camino, sin recorrerlo."""
    times = route.count
    q = (times("e") - times("se")) - (times("w") - times("nw"))
    return q, times("s") - times("n")


def flip(routes: list[Route]) -> set[Tile]:
    """Las baldosas en las que acaba un número impar de caminos."""
    black: set[Tile] = set()
    for route in routes:
        black ^= {destination(route)}
    return black


class Floor(NamedTuple):
    """Un trozo de suelo, fila a fila, en un tablero de bits."""

    left: int  # La q y la r del bit 0.
    top: int
    stride: int
    height: int

    def board(self, tiles: set[Tile]) -> Board:
        """El tablero que tiene encendidas esas baldosas."""
        cells = bytearray(b"." * (self.stride * self.height))
        for q, r in tiles:
            cells[(r - self.top) * self.stride + q - self.left] = ord("#")
        return pack(cells.decode(), "#")


def floor_for(black: set[Tile], days: int) -> Floor:
    """Un suelo del que el dibujo no puede salirse en tantos días."""
    qs, rs = zip(*(black or {(0, 0)}), strict=True)
    width = max(qs) - min(qs) + 1 + 2 * days
    height = max(rs) - min(rs) + 1 + 2 * days
    return Floor(min(qs) - days, min(rs) - days, width, height)


def tomorrow(black: Board, stride: int) -> Board:
    """Las baldosas negras del día siguiente."""
    steps = 1, stride - 1, stride
    tally = add([black << s for s in steps] + [black >> s for s in steps])
    return exactly(tally, 2) | (black & exactly(tally, 1))


def history(floor: Floor, tiles: set[Tile], days: int) -> Iterator[Board]:
    """Las baldosas negras al empezar y al final de cada día."""
    black = floor.board(tiles)
    yield black
    for _ in progress.track(range(days)):
        black = tomorrow(black, floor.stride)
        yield black


def part1(routes: list[Route]) -> int:
    """Cuántas baldosas quedan negras tras seguir los caminos."""
    return len(flip(routes))


def part2(routes: list[Route], *, days: int = 100) -> int:
    """Cuántas baldosas son negras al cabo de tantos días."""
    black = flip(routes)
    return last(history(floor_for(black, days), black, days)).bit_count()
