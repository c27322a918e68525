"""El vuelo de una sonda: dónde está en cada paso, y cómo se dibuja."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from pasoapaso.scenes import Axis, Key, Link, Mark, Path, Plot, Point, Rect
from pasoapaso.spanish import vector
from pasoapaso.y2021.day17.solution import Target, triangular

Position = tuple[float, float]
DETAIL = 30  # Los pasos que se dibujan todos, al salir y al llegar.
LEGEND = [Key("Blanco", "soft"), Key("Acierto", "active")]


class Shot(NamedTuple):
    """Un tiro, seguido durante `steps` pasos."""

    vx: int
    vy: int
    steps: int

    @property
    def name(self) -> str:
        """Sus dos velocidades."""
        return vector((self.vx, self.vy))

    @property
    def peak(self) -> int:
        """La mayor altura de su trayectoria."""
        return triangular(max(self.vy, 0))

    def at(self, step: int) -> tuple[int, int]:
        """Dónde está tras ese paso."""
        speed = abs(self.vx)
        x = triangular(speed) - triangular(max(speed - step, 0))
        return x if self.vx > 0 else -x, step * self.vy - triangular(step - 1)


def inside(target: Target, x: float, y: float) -> bool:
    """Si ese punto es del blanco."""
    left, right, bottom, top = target
    return left <= x <= right and bottom <= y <= top


def view(target: Target, ceiling: int) -> Target:
    """Un encuadre con el origen, el blanco y las alturas hasta `ceiling`."""
    left, right = min(target.left, 0), max(target.right, 0)
    bottom, top = min(target.bottom, 0), max(target.top, ceiling, 0)
    side, margin = (right - left) // 12 + 1, (top - bottom) // 12 + 2
    return Target(left - side, right + side, bottom - margin, top + margin // 2)


def flight(target: Target, shot: Shot, box: Target, title: str = "") -> Plot:
    """La trayectoria, recortada, con un punto por paso si no son muchos."""
    every = range(shot.steps + 1)
    sample = every[:: len(every) // DETAIL + 1]
    steps = sorted({*every[:DETAIL], *sample, *every[-DETAIL:]})
    points = [shot.at(step) for step in steps]
    dots = [point for point in points if inside(box, *point)]
    left, right, bottom, top = target
    marks: list[Mark] = [
        Rect(left - 0.4, bottom - 0.4, right + 0.4, top + 0.4, "soft"),
        Link(box.left, 0, box.right, 0, "muted"),
        *[Path(piece, "plain") for piece in _clipped(points, box)],
        Path(dots if len(dots) <= 2 * DETAIL else [], "ink", dotted=True),
        *[Point(*p, "active") for p in points[1:] if inside(target, *p)],
    ]
    across, up = Axis(box.left, box.right, "x"), Axis(box.bottom, box.top, "y")
    return Plot(across, up, marks, LEGEND, title, aspect=1.7)


def _clipped(
    points: list[tuple[int, int]], box: Target
) -> Iterator[list[Position]]:
    """Los tramos de la línea que caen dentro del encuadre."""
    piece: list[Position] = []
    for (x, y), (next_x, next_y) in pairwise(points):
        dx, dy = next_x - x, next_y - y
        enter, leave = 0.0, 1.0
        for start, change, edges in (x, dx, box[:2]), (y, dy, box[2:]):
            if change:
                first, last = sorted((edge - start) / change for edge in edges)
                enter, leave = max(enter, first), min(leave, last)
            elif not edges[0] <= start <= edges[1]:
                leave = -1
        if enter <= leave:
            piece = piece or [(x + enter * dx, y + enter * dy)]
            piece.append((x + leave * dx, y + leave * dy))
        if piece and leave < 1:
            yield piece
            piece = []
    if piece:
        yield piece
