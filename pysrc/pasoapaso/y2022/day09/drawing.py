"""La cuerda sobre su rastro: de cerca, casilla a casilla, o en un plano."""

from collections.abc import Iterable, Mapping
from functools import partial
from typing import NamedTuple

from pasoapaso.scenes import (
    Explanation,
    Grid,
    Key,
    Mark,
    Path,
    Point,
    Role,
)
from pasoapaso.spanish import number, vector
from pasoapaso.y2022.day09.program import Cell, Rope

MOST_LABELLED = 15

LEGEND = [
    Key("", "empty"),
    Key("Rastro", "soft"),
    Key("Cabeza", "active"),
    Key("Cuerda", "c2"),
    Key("Cola", "strong"),
]
Trail = Mapping[Cell, int]  # En qué paso pisa la cola cada casilla nueva.


class View(NamedTuple):
    """Un rectángulo del suelo, con `scale` casillas por lado de cada punto."""

    corner: Cell
    width: int
    height: int
    scale: int = 1

    @classmethod
    def around(cls, cells: Iterable[Cell], most: int) -> "View":
        """El que las contiene todas, en unos `most` puntos de lado o menos."""
        xs, ys = zip(*((int(c.real), int(c.imag)) for c in cells), strict=True)
        width, height = max(xs) - min(xs), max(ys) - min(ys)
        scale = max(width, height) // most + 1
        corner = complex(min(xs) - scale, min(ys) - scale)
        return cls(corner, width // scale + 3, height // scale + 3, scale)

    def at(self, cell: Cell) -> tuple[int, int]:
        """El punto en que cae una casilla."""
        gap = cell - self.corner
        return int(gap.real) // self.scale, int(gap.imag) // self.scale

    def holds(self, cell: Cell) -> bool:
        """Si la casilla se ve."""
        x, y = self.at(cell)
        return 0 <= x < self.width and 0 <= y < self.height


def floor(view: View, rope: Rope, trail: Trail, now: int) -> Grid:
    """La cuerda en el paso `now`, sobre lo que ha pisado hasta entonces."""
    cells = bytes(
        trail.get(view.corner + complex(x, y), now + 1) <= now
        for y in range(view.height)
        for x in range(view.width)
    )
    explain = partial(why, view, rope, trail, now)
    marks = knotted(view, rope)
    return Grid(view.width, cells, LEGEND, marks=marks, explain=explain)


def knotted(view: View, rope: Rope) -> list[Mark]:
    """El cordel y sus nudos. Cuando coinciden, se ve el de delante."""
    roles: dict[int, Role] = {0: "active", len(rope) - 1: "strong"}
    is_near = max(view.width, view.height) <= MOST_LABELLED
    points = {
        cell: Point(
            *view.at(cell), roles.get(at, "c2"), str(at or "C") * is_near
        )
        for at, cell in reversed(list(enumerate(rope)))
        if view.holds(cell)
    }
    cord = [view.at(cell) for cell in rope if cell in points]
    return [Path(cord, "c2"), *points.values()]


def why(
    view: View, rope: Rope, trail: Trail, now: int, x: int, y: int
) -> Explanation:
    """Quién está en esa casilla, y cuándo la pisa la cola."""
    cell = view.corner + complex(x, y)
    here = [at for at, knot in enumerate(rope) if knot == cell]
    text = f"{place(cell)}. "
    if here:
        text += (
            f"Aquí está el nudo {here[0]}" if here[0] else "Aquí está la cabeza"
        )
        text += f", con {len(here) - 1} más debajo. " if here[1:] else ". "
    if cell not in trail:
        return Explanation(f"{text}La cola no la pisa nunca.")
    if not cell:
        return Explanation(f"{text}Es la salida, y también cuenta.")
    verb = "estrenó" if trail[cell] <= now else "estrenará"
    when = number(trail[cell])
    return Explanation(f"{text}La cola la {verb} en el paso {when}.")


def place(cell: Cell) -> str:
    """«(3, −2)»."""
    return vector((int(cell.real), int(cell.imag)))
