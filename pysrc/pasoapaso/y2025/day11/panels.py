"""La red, de arriba abajo: con nombres si es pequeña y, si no, con puntos."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from pasoapaso.scenes import (
    Key,
    Link,
    Mark,
    Path,
    Plot,
    Point,
    Role,
    diagram,
    number_label,
)
from pasoapaso.spanish import shorten
from pasoapaso.y2025.day11.solution import END, STOPS, Graph

MOST_LABELLED = 4, 12  # Aparatos en una capa, y capas.
MOST_WIRES = 3000
LANDMARKS = "svr", "you", *STOPS, END

Wire = tuple[str, str]


class Layout(NamedTuple):
    """Dónde va cada aparato: x entre −1 y 1, e y, su capa."""

    places: dict[str, tuple[float, int]]
    wires: list[Wire]
    depth: int
    is_small: bool


def lay_out(graph: Graph, layers: list[list[str]]) -> Layout:
    """Cada aparato, lo más debajo posible de quienes le envían datos."""
    places: dict[str, tuple[float, int]] = {}
    above = defaultdict(list, {layers[0][0]: [0.0]})
    widest = max(map(len, layers))
    for y, layer in enumerate(layers):
        row = sorted(layer, key=lambda d: sum(above[d]) / len(above[d]))
        for at, device in enumerate(row):
            x = round((2 * at + 1 - len(row)) / max(widest, 3), 3)
            places[device] = x, y
            for output in graph[device]:
                above[output].append(x)
    wires = [(device, output) for device in places for output in graph[device]]
    is_small = widest <= MOST_LABELLED[0] and len(layers) <= MOST_LABELLED[1]
    return Layout(places, wires, len(layers), is_small)


def draw(
    layout: Layout,
    roles: Mapping[str, Role],
    wires: Mapping[Wire, Role],
    counts: Mapping[str, int] = {},
    legend: Sequence[Key] = (),
) -> Plot:
    """En una red grande solo salen los cables que tienen papel."""
    places, every_wire, depth, is_small = layout
    marks: list[Mark] = []
    for wire in every_wire if is_small else list(wires)[-MOST_WIRES:]:
        (x1, y1), (x2, y2) = places[wire[0]], places[wire[1]]
        # Un cable que se salta una capa se aparta de lo que haya en ella.
        is_blocked = is_small and y2 - y1 > 1 and abs(x2 - x1) < 0.2
        bend = (0.3 if (x1 or y1 % 2) > 0 else -0.3) * is_blocked
        role = wires.get(wire, "muted")
        marks.append(Link(x1, y1, x2, y2, role, arrow=is_small, bend=bend))
    dots = defaultdict(list)
    nodes: list[Mark] = []
    for device, (x, y) in places.items():
        role = roles.get(device, "plain")
        if is_small or device in LANDMARKS:
            has_count = is_small and device in counts
            paths = f" {number_label(counts[device], 3)}" if has_count else ""
            nodes.append(Point(x, y, role, shorten(device, 4) + paths))
        else:
            dots[role].append((x, y))
    marks += [Path(points, role, dotted=True) for role, points in dots.items()]
    aspect = 7.5 / depth if is_small else max(0.75, 10 / depth)
    ys = depth - 0.7, -0.3
    return diagram((-1, 1), ys, marks + nodes, legend, aspect=min(aspect, 2.4))
