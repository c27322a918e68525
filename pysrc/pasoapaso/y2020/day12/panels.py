"""Los dos dibujos del día: la carta del viaje y la flecha vista de cerca."""

from collections.abc import Sequence

from pasoapaso.scenes import Axis, Key, Label, Link, Mark, Plot, Point, Role
from pasoapaso.y2020.day12.solution import Vector

EAST, NORTH = "Este (x)", "Norte (y)"


def bounds(places: Sequence[Vector]) -> tuple[Axis, Axis]:
    """Unos ejes en los que caben todos esos lugares, con algo de margen."""
    xs, ys = zip(*places, strict=True)
    margin = max(max(xs) - min(xs), max(ys) - min(ys), 8) / 8
    return (
        Axis(min(xs) - margin, max(xs) + margin, EAST),
        Axis(min(ys) - margin, max(ys) + margin, NORTH),
    )


def chart(
    axes: tuple[Axis, Axis],
    marks: Sequence[Mark],
    legend: Sequence[Key] = (),
    title: str = "",
) -> Plot:
    """Un mapa, con el norte arriba."""
    return Plot(*axes, marks, legend, title, same_scale=True, aspect=1.25)


def around(reach: int) -> tuple[Axis, Axis]:
    """Unos ejes centrados en el barco, para flechas de ese alcance."""
    edge = 1.3 * max(reach, 1)
    return Axis(-edge, edge, EAST), Axis(-edge, edge, NORTH)


def pointer(start: Vector, tip: Vector, role: Role) -> Mark:
    """Una flecha o, si no mide nada, un punto."""
    if start == tip:
        return Point(*tip, role)
    return Link(*start, *tip, role, arrow=True)


def tip_label(tip: Vector, text: str) -> Label:
    """Un rótulo en la punta de una flecha, por el lado que no la tapa."""
    return Label(*tip, text, "above" if tip[1] >= 0 else "below")
