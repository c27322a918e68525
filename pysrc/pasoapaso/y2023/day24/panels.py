"""El granizo visto desde arriba, en una ventana cuadrada que va de 0 a 1."""

from collections.abc import Sequence
from typing import NamedTuple

from pasoapaso.scenes import Axis, Key, Link, Mark, Plot, Rect, Role
from pasoapaso.spanish import decimal, number
from pasoapaso.y2023.day24.program import Hail

Spot = tuple[float, float]


class View(NamedTuple):
    """La esquina de abajo a la izquierda, y el lado."""

    x: float
    y: float
    side: float

    def spot(self, x: float, y: float) -> Spot:
        """Dónde cae un punto."""
        across, up = (x - self.x) / self.side, (y - self.y) / self.side
        return round(across, 3), round(up, 3)

    def at(self, hail: Sequence[float], time: float) -> Spot:
        """Dónde está un granizo en ese instante."""
        return self.spot(hail[0] + hail[3] * time, hail[1] + hail[4] * time)

    def trail(
        self, hail: Hail, role: Role, *, way: int = 1, arrow: bool = False
    ) -> list[Mark]:
        """Lo que se ve de su futuro o, con `way` = −1, de su pasado."""
        spans = [
            sorted(way * (edge + k * self.side - at) / speed for k in (0, 1))
            for edge, at, speed in zip(self, hail, hail[3:5], strict=False)
            if speed
        ]
        enter = max([0.0, *(first for first, _ in spans)])
        leave = min((last for _, last in spans), default=0)
        start, end = self.at(hail, way * enter), self.at(hail, way * leave)
        is_seen = enter < leave and shows(start)
        return [Link(*start, *end, role, arrow=arrow)] if is_seen else []

    def zone(self, low: int, high: int) -> Rect:
        """El contorno de la zona."""
        corners = *self.spot(low, low), *self.spot(high, high)
        return Rect(*corners, "ink", outline=True)

    def plot(
        self, marks: list[Mark], legend: list[Key], ticks: Sequence[int] = ()
    ) -> Plot:
        """Las marcas, con esos valores señalados en los dos ejes."""
        named = [(self.spot(tick, 0)[0], _short(tick)) for tick in ticks]
        axis = Axis(0, 1, ticks=named)
        return Plot(axis, axis, marks, legend, same_scale=True, aspect=1.2)


def around(spots: Sequence[Spot], margin: float) -> View:
    """La ventana en la que caben todos, con esa fracción de margen."""
    xs, ys = zip(*spots, strict=True)
    side = max(max(xs) - min(xs), max(ys) - min(ys), 1) * (1 + 2 * margin)
    left, bottom = min(xs) + max(xs) - side, min(ys) + max(ys) - side
    return View(left / 2, bottom / 2, side)


def shows(spot: Spot) -> bool:
    """Si cae dentro de la ventana."""
    return min(spot) >= 0 and max(spot) <= 1


def _short(value: int) -> str:
    if value < 10**12:
        return number(value)
    return decimal(value / 10**14, 2).rstrip("0").rstrip(",") + "·10¹⁴"
