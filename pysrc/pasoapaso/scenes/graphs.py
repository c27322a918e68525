"""Grafos y esquemas: unas marcas sobre ejes que no se ven."""

from collections.abc import Sequence
from math import cos, sin, tau

from pasoapaso.scenes.marks import Mark
from pasoapaso.scenes.panels import Axis, Key, Plot


def diagram(
    xs: tuple[float, float],
    ys: tuple[float, float],
    marks: Sequence[Mark],
    legend: Sequence[Key] = (),
    title: str = "",
    *,
    same_scale: bool = False,
    aspect: float = 1.8,
) -> Plot:
    """`xs` va de izquierda a derecha, e `ys`, de abajo arriba."""
    across, up = Axis(*xs, ticks=()), Axis(*ys, ticks=())
    return Plot(across, up, marks, legend, title, same_scale, aspect)


def on_ring(seat: float, seats: int, radius: float = 1) -> tuple[float, float]:
    """Dónde cae un puesto de un corro: el 0, arriba, y siguen como un reloj."""
    angle = tau * seat / seats
    return round(radius * sin(angle), 3), round(radius * cos(angle), 3)
