"""Del suelo inclinado, en (q, r), a las filas y columnas que se dibujan."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple

from pasoapaso.bits import Board
from pasoapaso.scenes import Explanation, Grid, Key, paint, window
from pasoapaso.y2020.day24.solution import Floor, Tile

MOST_SIDE = 260  # De un suelo mayor solo se dibuja un trozo.


class View(NamedTuple):
    """Un rectángulo de hexágonos. Su primera fila tiene r par."""

    columns: range
    rows: range
    cropped: bool

    def cell(self, tile: Tile) -> tuple[int, int]:
        """La columna y la fila en que se dibuja la baldosa."""
        q, r = tile
        return q + r // 2 - self.columns.start, r - self.rows.start

    def tile(self, x: int, y: int) -> Tile:
        """La baldosa que se dibuja en esa columna y esa fila."""
        r = self.rows.start + y
        return self.columns.start + x - r // 2, r

    def shows(self, tile: Tile) -> bool:
        """Si la baldosa cae dentro del dibujo."""
        q, r = tile
        return r in self.rows and q + r // 2 in self.columns

    def tiles(self) -> list[Tile]:
        """Todas las baldosas, en el orden en que se dibujan."""
        return [(x - r // 2, r) for r in self.rows for x in self.columns]

    def of_tiles(self, kinds: Mapping[Tile, int]) -> bytes:
        """Un byte por casilla: el de su baldosa, o cero."""
        cells = bytearray(len(self.columns) * len(self.rows))
        for tile in filter(self.shows, kinds):
            x, y = self.cell(tile)
            cells[y * len(self.columns) + x] = kinds[tile]
        return bytes(cells)

    def of_boards(self, floor: Floor, layers: Sequence[Board]) -> bytes:
        """Un byte por casilla: en cuántas capas está su baldosa."""
        slanted = paint(layers, floor.stride, floor.height, floor.stride)
        width, cells = len(self.columns), bytearray()
        blank = bytes(width)
        for r in self.rows:
            at = (r - floor.top) * floor.stride
            row = slanted[at : at + floor.stride] if at >= 0 else b""
            start = self.columns.start - r // 2 - floor.left
            shown = blank[: max(-start, 0)] + row[max(start, 0) :]
            cells += (shown + blank)[:width]
        return bytes(cells)

    def grid(
        self,
        cells: bytes,
        legend: list[Key],
        why: Callable[[Tile], Explanation],
    ) -> Grid:
        """El panel, con cada baldosa dispuesta a explicarse."""
        return Grid(
            len(self.columns),
            cells,
            legend,
            "Un trozo del suelo" if self.cropped else "",
            hexagonal=True,
            explain=lambda x, y: why(self.tile(x, y)),
        )


def around(tiles: Iterable[Tile], focus: Tile = (0, 0)) -> View:
    """La vista que abarca esas baldosas o, si no caben, rodea a `focus`."""
    places = [(q + r // 2, r) for q, r in (focus, *tiles)]
    xs, ys = zip(*places, strict=True)
    columns, rows = _span(xs), _span(ys)
    cropped = min(xs) not in columns or max(xs) not in columns
    cropped |= min(ys) not in rows or max(ys) not in rows
    return View(columns, range(rows.start - rows.start % 2, rows.stop), cropped)


def outermost(floor: Floor, board: Board) -> list[Tile]:
    """La primera y la última baldosa encendidas de cada fila."""
    digits, ends = f"{board:b}"[::-1], []
    for y in range(floor.height):
        row = digits[y * floor.stride : (y + 1) * floor.stride]
        if "1" in row:
            for x in row.find("1"), row.rfind("1"):
                ends.append((floor.left + x, floor.top + y))
    return ends


def _span(values: Sequence[int]) -> range:
    """Del menor al mayor, con margen, sin alejarse mucho del primero."""
    low = min(values) - 1
    kept = window(max(values) + 2 - low, values[0] - low, MOST_SIDE)
    return range(low + kept.start, low + kept.stop)
