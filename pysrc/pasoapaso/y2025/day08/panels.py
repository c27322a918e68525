"""Las cajas vistas de frente, sin la z, y la cola de parejas."""

from collections.abc import Sequence
from math import sqrt
from string import ascii_uppercase

from pasoapaso.scenes import (
    Cell,
    Key,
    Link,
    Mark,
    Path,
    Plot,
    Point,
    Role,
    Span,
    Table,
    diagram,
    window,
)
from pasoapaso.spanish import count, decimal, number
from pasoapaso.y2025.day08.nearness import Pair
from pasoapaso.y2025.day08.program import Box

MOST_LABELLED = 26
MOST_WIRED = 150  # Un circuito mayor sería un borrón de cables.
MOST_DOTS = 1500  # De cada color.
FEW = 30  # Cajas rezagadas que merece la pena destacar.
PODIUM: tuple[Role, ...] = "c1", "c3", "c4"


def letters(boxes: list[Box]) -> dict[Box, str]:
    """Una letra por caja, en el orden de la entrada, si son pocas."""
    if len(boxes) > MOST_LABELLED:
        return {}
    return dict(zip(boxes, ascii_uppercase, strict=False))


def bounds(boxes: list[Box]) -> list[tuple[float, float]]:
    """Un marco con margen, que nunca es una rendija."""
    xs, ys, _ = zip(*boxes, strict=True)
    side = max(max(xs) - min(xs), max(ys) - min(ys), 1)
    limits = []
    for axis in xs, ys:
        middle = (min(axis) + max(axis)) / 2
        reach = max(max(axis) - middle, side / 6) + side / 20
        limits.append((middle - reach, middle + reach))
    return limits


def view(
    boxes: list[Box], marks: Sequence[Mark], legend: Sequence[Key], title: str
) -> Plot:
    """Unas marcas sobre el plano de las x y las y."""
    xs, ys = bounds(boxes)
    aspect = 1.25 * max(1, (xs[1] - xs[0]) / (ys[1] - ys[0]))
    return diagram(xs, ys, marks, legend, title, same_scale=True, aspect=aspect)


def cloud(
    boxes: list[Box], groups: list[list[Box]], cables: list[Pair], now: Pair
) -> Plot:
    """Los circuitos, con los tres mayores en color y el último cable."""
    names = letters(boxes)
    others = [box for group in groups[3:] for box in group]
    rest: Role = "ink" if len(others) <= FEW and not names else "plain"
    legend = [Key("Otras", rest)] if others and not names else []
    marks: list[Mark] = [] if names else [_dots(others, rest)]
    roles: dict[Box, Role] = {}  # De las cajas que enseñan sus cables.
    for place, group in enumerate(groups if names else groups[:3]):
        role = PODIUM[place] if place < 3 else rest
        if place < 3:
            legend.insert(place, Key(count(len(group), "caja"), role))
        if len(group) <= MOST_WIRED:
            roles |= dict.fromkeys(group, role)
        if not names:
            marks.append(_dots(group, role))
    marks += [_link(a, b, roles[a]) for _, a, b in cables if a in roles]
    marks.append(_link(*now[1:], "active"))
    marks += [Point(b[0], b[1], roles[b], name) for b, name in names.items()]
    if not names:
        marks += [Point(box[0], box[1], "active") for box in now[1:]]
    legend.append(Key("Ahora", "active"))
    return view(boxes, marks, legend, "De frente, sin la z")


def _dots(boxes: list[Box], role: Role) -> Path:
    return Path([(x, y) for x, y, _ in boxes[:MOST_DOTS]], role, dotted=True)


def _link(a: Box, b: Box, role: Role) -> Link:
    return Link(a[0], a[1], b[0], b[1], role)


def length(pair: Pair) -> str:
    """La distancia, con un decimal si es corta."""
    value = sqrt(pair[0])
    return decimal(value) if value < 1000 else number(round(value))


def queue(
    names: dict[Box, str], pairs: list[Pair], useful: set[Pair], at: int
) -> Table:
    """Las parejas que rodean a la actual, y qué ha sido de cada una."""
    rows: list[list[Cell]] = []
    for index in window(len(pairs), at, 7):
        _, a, b = pair = pairs[index]
        ends = "–".join(sorted([names[a], names[b]]))
        effect = "Une" if pair in useful else "Ya unidas"
        rows.append(
            [
                str(index + 1),
                Span(ends, "active") if index == at else ends,
                length(pair),
                effect if index <= at else "",
            ]
        )
    return Table(["N.º", "Cajas", "Distancia", "Efecto"], rows)
