"""Un espacio de muchas dimensiones, extendido sobre la mesa corte a corte."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from itertools import combinations
from typing import NamedTuple

from pasoapaso.bits import Board
from pasoapaso.scenes import Grid, Key, Rect, Role, boxed, paint, window
from pasoapaso.spanish import number
from pasoapaso.y2020.day17.classes import Class, World, class_of
from pasoapaso.y2020.day17.model import Seed

Place = tuple[int, ...]  # Dónde está un corte: (), (z,) o (z, w).

FARTHEST = 6  # Los cortes de más allá no se dibujan.
LONGEST_ROW = 5  # De cortes en 3D; con más, se doblan por el espejo.
MOST_SIDE = {2: 300, 3: 60}  # Las casillas de lado de un corte, por dimensión.
MOST_SIDE_BEYOND = 40
DIMMED = bytes.maketrans(b"\1", b"\2")


class Atlas(NamedTuple):
    """Qué se dibuja y dónde. No cambia de un ciclo a otro."""

    seed: Seed
    dimensions: int
    cycles: int
    xs: range  # Las columnas y las filas que se ven de cada corte.
    ys: range
    places: Sequence[Sequence[Place | None]]
    columns: Sequence[str] = ()
    rows: Sequence[str] = ()

    @property
    def stride(self) -> int:
        """Los bits que ocupa una fila en los tableros."""
        return self.seed.sides(2, self.cycles)[0]

    @property
    def is_partial(self) -> bool:
        """Si la vida puede llegar a donde el dibujo no alcanza."""
        cropped = [len(self.xs), len(self.ys)] != self.seed.sides(
            2, self.cycles
        )
        return cropped or (self.dimensions > 2 and self.cycles > FARTHEST)

    def centred(self, world: World, cycle: int) -> World:
        """Los tableros de ese ciclo, con el mismo origen que el último."""
        shift = (self.cycles - cycle) * (self.stride + 1)
        return {kind: board << shift for kind, board in world.items()}

    def holds(self, board: Board, x: int, y: int) -> bool:
        """Si (x, y) está encendida en un tablero centrado."""
        x, y = x + self.cycles, y + self.cycles
        inside = 0 <= x < self.stride and y >= 0
        return inside and bool(board >> (y * self.stride + x) & 1)

    def cube_at(self, column: int, row: int) -> tuple[int, int, Place | None]:
        """La x, la y y el corte de una casilla del dibujo."""
        across, x = divmod(column, len(self.xs))
        down, y = divmod(row, len(self.ys))
        return self.xs[x], self.ys[y], self.places[down][across]

    def cell_of(self, x: int, y: int, place: Place) -> tuple[int, int] | None:
        """La casilla del dibujo donde cae un cubo, si se ve."""
        for down, row in enumerate(self.places):
            if place in row and x in self.xs and y in self.ys:
                return (
                    row.index(place) * len(self.xs) + self.xs.index(x),
                    down * len(self.ys) + self.ys.index(y),
                )
        return None

    def outline(
        self, xs: range, ys: range, place: Place, role: Role
    ) -> list[Rect]:
        """El contorno de lo que se ve de un rectángulo de ese corte."""
        cells = [
            cell
            for y in ys
            for x in xs
            if (cell := self.cell_of(x, y, place)) is not None
        ]
        if not cells:
            return []
        (x1, y1), (x2, y2) = cells[0], cells[-1]
        return [boxed(x1, y1, x2 - x1 + 1, y2 - y1 + 1, role)]

    def tile(self, draw: Callable[[Place], bytes], legend: list[Key]) -> Grid:
        """La cuadrícula que forman los dibujos de todos los cortes."""
        width, area = len(self.xs), len(self.xs) * len(self.ys)
        lines = []
        for row in self.places:
            tiles = [bytes(area) if at is None else draw(at) for at in row]
            for start in range(0, area, width):
                lines += [tile[start : start + width] for tile in tiles]
        return Grid(
            width * len(self.places[0]),
            b"".join(lines),
            legend,
            columns=self.columns,
            rows=self.rows,
        )

    def crop(self, layers: Sequence[Board]) -> bytes:
        """En cuántos de esos tableros centrados está cada casilla visible."""
        x, y = self.xs[0] + self.cycles, self.ys[0] + self.cycles
        visible = [board >> (y * self.stride + x) for board in layers]
        return paint(visible, len(self.xs), len(self.ys), self.stride)

    def draw(self, world: World, mirrors: bool) -> Grid:
        """Los cortes de un espacio centrado o, desde 5D, sus sombras."""
        seen = {
            kind: self.crop([board])
            for kind, board in _shadows(world).items()
            if max(kind, default=0) <= FARTHEST
        }
        nobody = self.crop([])
        mirrors = mirrors and self.dimensions > 2

        def picture(place: Place) -> bytes:
            cells = seen.get(class_of(place), nobody)
            dimmed = mirrors and min(place) < 0
            return cells.translate(DIMMED) if dimmed else cells

        alive = "Vivo" if self.dimensions <= 4 else "Algún cubo vivo detrás"
        legend = [Key("", "empty"), Key(alive, "strong", "#")]
        if mirrors:
            legend.append(Key("Su reflejo", "plain", "#"))
        return self.tile(picture, legend)


def lay_out(seed: Seed, dimensions: int, cycles: int) -> Atlas:
    """Un sitio para cada corte al que puede llegar la vida."""
    widest = MOST_SIDE.get(dimensions, MOST_SIDE_BEYOND)
    xs, ys = (
        range(seen.start - cycles, seen.stop - cycles)
        for side in seed.sides(2, cycles)
        for seen in [window(side, side // 2, widest)]
    )
    atlas = Atlas(seed, dimensions, cycles, xs, ys, [[()]])
    reach = min(cycles, FARTHEST)
    span = range(-reach, reach + 1)
    if dimensions == 2:
        return atlas
    if dimensions > 3:
        return atlas._replace(
            places=[[(z, w) for z in span] for w in span],
            columns=labels("z", span),
            rows=labels("w", span),
        )
    if len(span) <= LONGEST_ROW:
        row = [(z,) for z in span]
        return atlas._replace(places=[row], columns=labels("z", span))
    away = range(1, reach + 1)
    return atlas._replace(
        places=[[(0,), *((z,) for z in away)], [None, *((-z,) for z in away)]],
        columns=["z=0", *(f"±{z}" for z in away)],
        rows=["+", "−"],
    )


def labels(axis: str, span: range) -> list[str]:
    """Los rótulos de un eje; si son muchos, solo el 0 lleva el nombre."""
    return [
        number(c) if c and len(span) > LONGEST_ROW else f"{axis}={number(c)}"
        for c in span
    ]


def _shadows(world: World) -> dict[Class, Board]:
    """Lo que se ve en cada (z, w) al mirar a lo largo de los demás ejes."""
    shadows: dict[Class, Board] = defaultdict(int)
    for kind, board in world.items():
        for pair in set(combinations(kind, min(len(kind), 2))):
            shadows[pair] |= board
    return shadows
