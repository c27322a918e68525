"""Un trozo del plano, a cualquier escala, con los rombos de los sensores."""

from collections.abc import Iterable, Iterator, Sequence
from math import ceil, floor
from typing import NamedTuple

from pasoapaso.scenes import Explanation, Grid, Key, Link, Mark, Point, Role
from pasoapaso.spanish import number, vector
from pasoapaso.y2022.day15.program import Sensor, Spot, chords, merge

MOST_SIDE = 41  # Hasta aquí, se dibuja casilla a casilla.
SAMPLES = 150
MOST_OUTLINED = 50
LEGEND = [
    Key("Sin cubrir", "empty"),
    Key("Cubierto", "soft"),
    Key("", "pending"),
    Key("Sensor", "strong"),
    Key("Baliza", "c5"),
]


class View(NamedTuple):
    """Un cuadrado de `side` puntos de lado, de `scale` casillas cada uno."""

    left: float  # El borde. El de la casilla 0 está en −0,5.
    top: float
    scale: float
    side: int

    def place(self, x: float, y: float) -> tuple[float, float]:
        """Dónde cae una casilla en el dibujo."""
        i, j = (x - self.left) / self.scale, (y - self.top) / self.scale
        return round(i - 0.5, 2), round(j - 0.5, 2)

    def spot(self, i: int, j: int) -> Spot:
        """La casilla que se ve en un punto del dibujo."""
        x, y = (
            self.left + (i + 0.5) * self.scale,
            self.top + (j + 0.5) * self.scale,
        )
        return floor(x + 0.5), floor(y + 0.5)

    def line(
        self, a: Sequence[float], b: Sequence[float], role: Role
    ) -> list[Mark]:
        """Lo que se vea del segmento que une dos casillas."""
        (x, y), (end_x, end_y) = self.place(*a), self.place(*b)
        dx, dy, first, last = end_x - x, end_y - y, 0.0, 1.0
        for start, change in (x, dx), (y, dy):
            if change:
                cuts = (
                    (-0.5 - start) / change,
                    (self.side - 0.5 - start) / change,
                )
                first, last = max(first, min(cuts)), min(last, max(cuts))
            elif not -0.5 <= start <= self.side - 0.5:
                return []
        x1, y1, x2, y2 = (
            round(start + share * change, 1)
            for share in (first, last)
            for start, change in ((x, dx), (y, dy))
        )
        return [Link(x1, y1, x2, y2, role)] if first < last else []

    def dot(self, spot: Spot, role: Role) -> list[Mark]:
        """Un punto en esa casilla, si se ve."""
        at = self.place(*spot)
        return [Point(*at, role)] * (
            min(at) >= -0.5 and max(at) < self.side - 0.5
        )

    def outline(self, sensor: Sensor, role: Role) -> Iterator[Mark]:
        """El contorno de un rombo, entre lo que cubre y lo que no."""
        x, y, r = sensor.x, sensor.y, sensor.radius + 0.5
        tips = [(x - r, y), (x, y - r), (x + r, y), (x, y + r)]
        for at, tip in enumerate(tips):
            yield from self.line(tips[at - 1], tip, role)

    def grid(
        self,
        sensors: list[Sensor],
        lit: Sequence[Sensor] = (),
        over: Iterable[Mark] = (),
        keys: Sequence[Key] = (),
    ) -> Grid:
        """Lo que cubren esos sensores, con los de `lit` resaltados."""
        cells = bytearray(self.side**2)
        for j in range(self.side):
            row, at = self.spot(0, j)[1], j * self.side
            for byte, group in (1, sensors), (2, list(lit)):
                for low, high in merge(chords(group, row)):
                    a, b = (
                        min(
                            max(ceil((x - self.left) / self.scale - 0.5), 0),
                            self.side,
                        )
                        for x in (low - 0.5, high + 0.5)
                    )
                    cells[at + a : at + b] = bytes([byte]) * (b - a)
        marks: list[Mark] = []
        few = sensors[-MOST_OUTLINED:]
        for sensor in few:
            marks += self.outline(sensor, "muted")
        for sensor in lit:
            marks += self.outline(sensor, "active")
        marks += over
        for sensor in few:
            marks += self.dot(sensor[:2], "strong") + self.dot(
                sensor.beacon, "c5"
            )

        def explain(i: int, j: int) -> Explanation:
            return why(sensors, *self.spot(i, j))

        legend = [*LEGEND, *keys]
        return Grid(
            self.side, bytes(cells), legend, marks=marks, explain=explain
        )


def framing(left: int, top: int, length: int) -> View:
    """La vista de un cuadrado de `length` casillas de lado."""
    side = length if length <= MOST_SIDE else SAMPLES
    return View(left - 0.5, top - 0.5, length / side, side)


def why(sensors: list[Sensor], x: int, y: int) -> Explanation:
    """Qué sensor cubre una casilla con más holgura, o cuál se acerca más."""
    if not sensors:
        return Explanation(f"En {vector((x, y))} no se sabe nada todavía.")
    best = min(sensors, key=lambda s: abs(x - s.x) + abs(y - s.y) - s.radius)
    distance = abs(x - best.x) + abs(y - best.y)
    verdict = (
        "la cubre" if distance <= best.radius else "ni ese ni otro la cubre"
    )
    return Explanation(
        f"{vector((x, y))} está a {number(distance)} del sensor de "
        f"{vector(best[:2])}, de radio {number(best.radius)}: {verdict}."
    )
