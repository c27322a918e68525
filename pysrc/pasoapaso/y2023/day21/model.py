"""El jardín, y la ola que lo recorre: un entero con un bit por parcela."""

from collections.abc import Iterator
from typing import NamedTuple

from pasoapaso import parsing
from pasoapaso.bits import Board, pack
from pasoapaso.limits import Meter


class Garden(NamedTuple):
    """Sus filas, y la columna y la fila de la salida."""

    rows: list[str]
    x: int
    y: int

    @property
    def width(self) -> int:
        """Las casillas de una fila."""
        return len(self.rows[0])

    @property
    def stride(self) -> int:
        """Los bits de una fila: uno más, que hace de pared."""
        return self.width + 1

    def board(self, symbols: str) -> Board:
        """Las casillas que tienen alguno de esos símbolos."""
        return pack("|".join(self.rows), symbols)

    def tiled(self, reach: int) -> "Garden":
        """Con `reach` copias más hacia cada lado."""
        copies = 2 * reach + 1
        rows = [row.replace("S", ".") * copies for row in self.rows] * copies
        x, y = self.x + reach * self.width, self.y + reach * len(self.rows)
        return Garden(rows, x, y)


def parse(text: str) -> Garden:
    """Un rectángulo de parcelas y rocas, con una sola salida."""
    block = parsing.lines(text)
    rows = parsing.grid(block, ".#S")
    y, x = divmod(parsing.locate(block, "S", "la salida"), len(rows[0]))
    return Garden(rows, x, y)


def wave(free: Board, frontier: Board, stride: int) -> Iterator[Board]:
    """Las parcelas que están a distancia 0, a distancia 1, a distancia 2…"""
    while frontier:
        yield frontier
        free ^= frontier
        across = frontier << 1 | frontier >> 1
        frontier = (across | frontier << stride | frontier >> stride) & free


def layers(garden: Garden, meter: Meter) -> Iterator[Board]:
    """La ola desde la salida, pagando cada capa según el tamaño del jardín."""
    stride = garden.stride
    start = 1 << garden.y * stride + garden.x
    each = 5 + stride * len(garden.rows) // 200
    return meter.watch(wave(garden.board(".S"), start, stride), each)
