"""El mapa en el espacio, plegado a medias o del todo, y visto desde fuera."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from math import cos, hypot, sin
from typing import NamedTuple

from pasoapaso.scenes import Area, Mark, Path, Plot, Point, diagram
from pasoapaso.y2022.day22.cube import Cube
from pasoapaso.y2022.day22.model import Notes
from pasoapaso.y2022.day22.program import STEPS, Cell, ahead
from pasoapaso.y2022.day22.seams import MOST_LABELLED, Spot, ends, seams
from pasoapaso.y2022.day22.solution import Pose

Vector = tuple[float, ...]  # A la derecha, hacia abajo y hacia el lector.

REACH = 500  # Medio panel. Con enteros, los fotogramas pesan poco.
MOST_WALLS = 300  # Por cara.
SQUARE = [(-1, -1), (1, -1), (1, 1), (-1, 1), (-1, -1)]


def mix(a: Vector, b: Vector, of_a: float = 1, of_b: float = 1) -> Vector:
    return tuple(of_a * p + of_b * q for p, q in zip(a, b, strict=True))


def dot(a: Vector, b: Vector) -> float:
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]


def unit(a: Vector) -> Vector:
    return mix(a, a, 1 / (hypot(*a) or 1), 0)


class Pane(NamedTuple):
    """Un cuadrado de lado 2, o la pantalla a través de la que miramos."""

    right: Vector = (1, 0, 0)
    down: Vector = (0, 1, 0)
    normal: Vector = (0, 0, 1)
    centre: Vector = (0, 0, 0)

    def hinged(self, facing: int, angle: float) -> "Pane":
        """El cuadrado vecino, con el doblez entre los dos a ese ángulo."""
        dx, dy = STEPS[facing]
        out = mix(self.right, self.down, dx, dy)
        onward = mix(out, self.normal, cos(angle), -sin(angle))
        change = mix(onward, out, 1, -1)
        return Pane(
            mix(self.right, change, 1, dx),
            mix(self.down, change, 1, dy),
            mix(out, self.normal, sin(angle), cos(angle)),
            mix(self.centre, mix(out, onward)),
        )

    def facing(self, eye: Vector) -> "Pane":
        """La pantalla, girada lo justo para mirar desde ahí."""
        x, y, z = eye = unit(eye)
        a, b, c = down = unit(mix(self.down, eye, 1, -dot(self.down, eye)))
        return Pane((b * z - c * y, c * x - a * z, a * y - b * x), down, eye)


def bent(cube: Cube, angle: float) -> dict[Cell, Pane]:
    """Los seis cuadrados, en torno al origen. No se mueve el más céntrico."""
    root = min(
        sorted(cube.faces),
        key=lambda s: sum(abs(s[0] - x) + abs(s[1] - y) for x, y in cube.faces),
    )
    panes, order = {root: Pane()}, [root]
    for square in order:
        for facing in range(4):
            other = ahead(square, facing)
            if other in cube.faces and other not in panes:
                panes[other] = panes[square].hinged(facing, angle)
                order.append(other)
    centres = zip(*(pane.centre for pane in panes.values()), strict=True)
    middle = tuple(sum(axis) / 6 for axis in centres)
    return {
        square: pane._replace(centre=mix(pane.centre, middle, 1, -1))
        for square, pane in panes.items()
    }


class Lens:
    """Lleva al panel los puntos de un cuadrado."""

    def __init__(self, pane: Pane, screen: Pane, zoom: float) -> None:
        axes = pane.right, pane.down, pane.centre
        self.across = [zoom * dot(axis, screen.right) for axis in axes]
        self.up = [-zoom * dot(axis, screen.down) for axis in axes]
        self.is_seen = dot(pane.normal, screen.normal) > 0.02
        self.nearness = dot(pane.centre, screen.normal)

    def __call__(self, spots: Sequence[Spot]) -> list[Cell]:
        (a, b, x), (c, d, y) = self.across, self.up
        return [
            (round(x + a * i + b * j), round(y + c * i + d * j))
            for i, j in spots
        ]


class Solid:
    """Lo que hay pintado en cada cara, para dibujarlo desde cualquier lado."""

    def __init__(self, notes: Notes, cube: Cube) -> None:
        self.width, self.side, self.seams = notes.width, cube.side, seams(cube)
        self.walls: dict[Cell, list[Spot]] = {face: [] for face in cube.faces}
        for at, symbol in enumerate(notes.cells):
            if symbol == "#":
                self.walls[self.square(at)].append(self.spot(at))

    def square(self, at: int) -> Cell:
        """En qué cuadrado cae una casilla."""
        row, column = divmod(at, self.width)
        return (column - 1) // self.side, (row - 1) // self.side

    def spot(self, at: int, facing: int = 0, halves: int = 0) -> Spot:
        """Su centro, o el punto que queda a esas medias casillas de él."""
        (row, column), side = divmod(at, self.width), self.side
        dx, dy = STEPS[facing]
        return (
            (2 * ((column - 1) % side) + 1 + halves * dx) / side - 1,
            (2 * ((row - 1) % side) + 1 + halves * dy) / side - 1,
        )

    def following(self, panes: dict[Cell, Pane], screen: Pane, at: int) -> Pane:
        """La pantalla se acerca a esa casilla, y siempre llega a verla."""
        pane = panes[self.square(at)]
        place = mix(pane.centre, mix(pane.right, pane.down, *self.spot(at)))
        return screen.facing(mix(unit(place), screen.normal, 1, 0.55))

    def plot(
        self,
        panes: dict[Cell, Pane],
        screen: Pane,
        radius: float,
        trail: Sequence[Pose] = (),
    ) -> Plot:
        """Lo que cabe en ese radio. Las caras cercanas tapan a las lejanas."""
        lenses = {s: Lens(p, screen, REACH / radius) for s, p in panes.items()}
        seen = {square: lens for square, lens in lenses.items() if lens.is_seen}
        marks: list[Mark] = []
        # Solo hay rastro con el cubo cerrado, que no enseña ningún revés.
        for square in sorted(
            seen if trail else lenses, key=lambda s: lenses[s].nearness
        ):
            lens = lenses[square]
            marks += self._surface(square, lens)
            for facing in range(4):
                seam = self.seams.get((square, facing))
                marks.append(
                    Path(lens(ends(facing)), seam.role if seam else "plain")
                )
        for square, spots in self._strokes(trail):
            if square in seen:
                marks.append(Path(seen[square](spots), "strong"))
        for at, facing in trail[-1:]:
            tip = self.spot(at, facing, max(1, self.side // 5))
            here, nose = lenses[self.square(at)]([self.spot(at), tip])
            marks += Path([here, nose], "active"), Point(*here, "active")
        span = -REACH, REACH
        return diagram(span, span, marks, same_scale=True, aspect=1.15)

    def _surface(self, square: Cell, lens: Lens) -> Iterator[Mark]:
        side, walls = self.side, self.walls[square]
        yield Area(lens(SQUARE), "muted" if lens.is_seen else "empty")
        if not lens.is_seen:
            return
        if side > MOST_LABELLED:
            shown = walls[:: len(walls) // MOST_WALLS + 1]
            yield Path(lens(shown), "plain", dotted=True)
            return
        for x, y in walls:
            box = [(x + i / side, y + j / side) for i, j in SQUARE]
            yield Area(lens(box), "plain")
        for line in range(1, side):
            at = 2 * line / side - 1
            yield Path(lens([(at, -1), (at, 1)]), "empty")
            yield Path(lens([(-1, at), (1, at)]), "empty")

    def _strokes(
        self, trail: Sequence[Pose]
    ) -> Iterator[tuple[Cell, list[Spot]]]:
        """El rastro por caras: sus giros, y sus puntas llevadas a la arista."""
        runs = groupby(trail, lambda pose: self.square(pose[0]))
        done = 0
        for square, (first, *rest) in runs:
            spots = [self.spot(*first, -1 if done else 0)]
            done, last = done + 1 + len(rest), first
            for pose in rest:
                if pose[1] != last[1]:
                    spots.append(self.spot(pose[0]))
                last = pose
            yield square, [*spots, self.spot(*last, int(done < len(trail)))]
