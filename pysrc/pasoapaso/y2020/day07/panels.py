"""El grafo de las bolsas, dibujado."""

from collections.abc import Mapping, Sequence

from pasoapaso.scenes import Key, Link, Mark, Path, Plot, Point, Role, diagram
from pasoapaso.y2020.day07.layout import Places
from pasoapaso.y2020.day07.model import GOLD, Colour

Arrow = tuple[Colour, Colour, Role, str]  # Origen, destino, papel y rótulo.
Roles = Mapping[Colour, Role]


def tower(
    places: Places,
    arrows: Sequence[Arrow],
    roles: Roles,
    labels: Mapping[Colour, str],
    legend: Sequence[Key] = (),
) -> Plot:
    """Las bolsas por pisos. Las flechas «muted» quedan al fondo, sin punta."""
    marks: list[Mark] = []
    for source, target, role, text in sorted(
        arrows, key=lambda arrow: arrow[2] != "muted"
    ):
        (x1, y1), (x2, y2) = places[source], places[target]
        bend = 0.15 if _is_blocked(places, source, target) else 0
        marks.append(Link(x1, y1, x2, y2, role, text, role != "muted", bend))
    marks += [
        Point(x, y, roles.get(colour, "muted"), labels.get(colour, ""))
        for colour, (x, y) in places.items()
    ]
    top = max(1, *(y for _, y in places.values()))
    return diagram(
        (0, 1), (0, top), marks, legend, aspect=max(1.0, 6 / (top + 0.5))
    )


def _is_blocked(places: Places, source: Colour, target: Colour) -> bool:
    """Si la flecha, recta, pasaría por debajo de otra bolsa."""
    (x1, y1), (x2, y2) = places[source], places[target]
    low, high = sorted([y1, y2])
    return any(
        abs(x1 + (x2 - x1) * (y - y1) / (y2 - y1) - x) < 0.05
        for x, y in places.values()
        if low < y < high
    )


def star(
    places: Places, arrows: Sequence[Arrow], roles: Roles, legend: Sequence[Key]
) -> Plot:
    """Las bolsas en anillos, unidas por la flecha que descubrió cada una."""
    marks: list[Mark] = [
        Link(*places[source], *places[target], "soft")
        for source, target, _, _ in arrows
        if source in places and target in places
    ]
    for role in "muted", "strong", "active":
        spots = [
            at for c, at in places.items() if roles.get(c, "muted") == role
        ]
        marks.append(Path(spots, role, dotted=True))
    marks.append(Point(*places[GOLD], "c1", "★"))
    side = -1, 1
    return diagram(side, side, marks, legend, same_scale=True, aspect=1.25)
