"""Intervalos de enteros: barras en carriles, sobre una misma recta."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from pasoapaso.scenes import Axis, Key, Link, Mark, Plot, Rect, Role


class Bar(NamedTuple):
    """Los enteros de `low` a `high`, ambos incluidos."""

    low: int
    high: int
    lane: int = 0  # Desde arriba. Varias barras pueden compartirlo.
    role: Role = "soft"
    label: str = ""


class Pin(NamedTuple):
    """Un número, que cruza todos los carriles."""

    value: int
    role: Role = "plain"
    arrow: bool = False


def number_line(
    span: tuple[int, int],
    lanes: Sequence[str],
    bars: Iterable[Bar],
    legend: Sequence[Key] = (),
    *,
    pins: Sequence[Pin] = (),
    over: Iterable[Mark] = (),
    axis: str = "",
    title: str = "",
    aspect: float = 1.8,
    thinnest: float = 1 / 200,
) -> Plot:
    """El tramo `span` de la recta, con un carril por cada nombre de `lanes`.

    Cada entero mide una unidad: dos barras seguidas se tocan. Las que se salen
    se recortan, y las de menos de `thinnest` veces el tramo se ensanchan. En
    las marcas de `over`, que van encima, `y` es el carril.
    """
    length = span[1] - span[0]
    left, right = span[0] - 1 - length / 50, span[1] + 1 + length / 50
    bottom, top = len(lanes) - 0.4, -1.7 if pins else -0.6
    marks: list[Mark] = []
    for low, high, y, role, label in bars:
        if low <= right and left <= high:
            reach = max(0.5, (thinnest * length - (high - low)) / 2)
            x1, x2 = max(low - reach, left), min(high + reach, right)
            marks.append(Rect(x1, y - 0.32, x2, y + 0.32, role, label))
    for x, role, arrow in pins:
        marks.append(Link(x, -0.6, x, bottom, role))
        if arrow:
            marks.append(Link(x, -1.6, x, -0.6, role, arrow=True))
    names = [(y, name) for y, name in enumerate(lanes) if name]
    across, down = Axis(left, right, axis), Axis(bottom, top, ticks=names)
    return Plot(across, down, [*marks, *over], legend, title, aspect=aspect)
