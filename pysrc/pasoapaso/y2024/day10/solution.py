"""Se baja de las cimas nivel a nivel, y cada casilla junta lo de sus vecinas.

Si junta conjuntos de cimas, sale la parte 1; si suma senderos, la parte 2.
"""

from collections.abc import Callable
from operator import add, or_
from typing import NamedTuple

from pasoapaso import caveats, parsing

DIGITS = "0123456789"
REAL_WIDTHS = range(39, 66)


class Island(NamedTuple):
    """Las filas, una tras otra, con un punto detrás de cada una."""

    cells: str  # Acaba en una fila de puntos, que es también la fila −1.
    stride: int  # Lo que se suma a una casilla para bajar una fila.

    def level(self, digit: str) -> list[int]:
        """Las casillas de esa altura."""
        found, cell = [], -1
        while (cell := self.cells.find(digit, cell + 1)) >= 0:
            found.append(cell)
        return found


def parse(text: str) -> Island:
    """El mapa, si es un rectángulo de cifras y de casillas cerradas («.»)."""
    rows = parsing.grid(parsing.lines(text), DIGITS + ".")
    stride = len(rows[0]) + 1
    return Island(".".join([*rows, "." * stride]), stride)


Values = dict[int, int]  # Lo que sabe de las cimas cada casilla de un nivel.


def descend(
    island: Island, tops: Values, merge: Callable[[int, int], int]
) -> list[Values]:
    """Los diez niveles, del 9 al 0. Solo están las casillas con sendero."""
    cells, stride = island
    levels = [tops]
    for digit in "876543210":
        below: Values = {}
        for cell, value in levels[-1].items():
            for other in cell + 1, cell + stride, cell - 1, cell - stride:
                if cells[other] == digit:
                    below[other] = merge(below.get(other, 0), value)
        levels.append(below)
    return levels


def trails(island: Island) -> list[Values]:
    """Cuántos senderos suben desde cada casilla."""
    return descend(island, dict.fromkeys(island.level("9"), 1), add)


def summits(island: Island) -> list[Values]:
    """A qué cimas se llega desde cada casilla, con un bit por cima."""
    places = {cell: divmod(cell, island.stride) for cell in island.level("9")}
    tops = {at: 1 << (y % 19 * 19 + x % 19) for at, (y, x) in places.items()}
    return descend(island, tops, or_)


def _warn_if_cut(island: Island) -> None:
    # El lado varía de una entrada a otra: unas filas de menos no se notarían.
    width, height = island.stride - 1, len(island.cells) // island.stride - 1
    if width in REAL_WIDTHS and height in REAL_WIDTHS and width != height:
        caveats.warn(
            f"El mapa tiene {height} filas y {width} columnas, y los de verdad "
            "son cuadrados. ¿Se ha cortado al copiarlo?"
        )


def part1(island: Island) -> int:
    """A cuántas cimas se llega desde cada inicio, en total."""
    _warn_if_cut(island)
    return sum(map(int.bit_count, summits(island)[-1].values()))


def part2(island: Island) -> int:
    """Cuántos senderos hay."""
    _warn_if_cut(island)
    return sum(trails(island)[-1].values())
