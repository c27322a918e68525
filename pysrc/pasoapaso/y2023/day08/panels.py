"""El mapa, enrollado según la distancia a la salida, y los horarios."""

from collections.abc import Container, Sequence
from typing import NamedTuple

from pasoapaso.scenes import (
    CATEGORIES,
    Axis,
    Key,
    Label,
    Link,
    Mark,
    Path,
    Plot,
    Point,
    Role,
    diagram,
    on_ring,
)
from pasoapaso.y2023.day08.solution import Network, Schedule

MOST_LABELLED = 16
MOST_NODES = 400
MOST_DOTS = 60
TURNS = [Key("L (a trazos)", "muted"), Key("R", "plain")]
Spot = tuple[float, float]


class Ring(NamedTuple):
    """Dónde va cada nodo, y las líneas que los unen."""

    spots: dict[str, Spot]
    roads: list[Mark]

    def plot(
        self, ending: str, here: str = "", stops: Sequence[str] = ()
    ) -> Plot:
        """Con las metas, el nodo en el que estamos y otras paradas."""
        is_small = len(self.spots) <= MOST_LABELLED
        start, marks = next(iter(self.spots)), list(self.roads)
        legend = [*TURNS * is_small, Key("Meta", "good")]
        legend += [Key("Estamos aquí", "active")] * bool(here)
        if not is_small and here:
            seen = [self.spots[node] for node in stops if node in self.spots]
            marks += [Path(seen, "ink", dotted=True)] * bool(seen)
            legend.append(Key("Aquí se acabaron los giros", "ink"))
        for node, spot in self.spots.items():
            role: Role = "good" if node.endswith(ending) else "soft"
            role = "active" if node == here else role
            if is_small or role != "soft" or node == start:
                marks.append(Point(*spot, role, node * is_small))
        if not is_small:
            marks.append(Label(*self.spots[start], start, "above"))
        low = min(y for _, y in self.spots.values())
        ys = low - 0.15, 1.15 if is_small else 1.35
        return diagram(
            (-1.2, 1.2), ys, marks, legend, same_scale=not is_small, aspect=1.1
        )


def ring(network: Network, start: str) -> Ring:
    """Un puesto del corro por cada distancia; la salida queda fuera, arriba."""
    _, left, right = network
    levels, seen = [[start]], {start}
    while (
        ahead := left.keys()
        & {e[n] for n in levels[-1] for e in (left, right)} - seen
    ):
        if len(seen := seen | ahead) > MOST_NODES:
            break
        levels.append(sorted(ahead, key=lambda node: (node[-1] != "Z", node)))
    is_small = len(seen) <= MOST_LABELLED
    spots = {start: (0.95, 1.0) if is_small else (0.0, 1.17)}
    for depth, level in enumerate(levels[1:], 1):
        width = 0.62 if is_small or len(level) > 2 else 0.22
        for lane, node in enumerate(level):
            radius = 1 - width * lane / max(1, len(level) - 1)
            spots[node] = on_ring(depth, max(3, len(levels) - 1), radius)
    roads: list[Mark] = []
    for node, spot in spots.items():
        ends = [spots.get(exits[node], spot) for exits in (left, right)]
        if not is_small:
            roads.append(Path([ends[0], spot, ends[1]], "c1"))
            continue
        for end, key, side in zip(ends, TURNS, (1, 0), strict=True):
            bend = 0.12 * side * (ends[0] == ends[1])
            if end != spot:
                roads.append(Link(*spot, *end, key.role, arrow=True, bend=bend))
    return Ring(spots, roads)


def tangle(network: Network, nodes: Container[str]) -> Plot:
    """Esos nodos en corro, en el orden de sus líneas."""
    _, left, right = network
    order = [node for node in left if node in nodes]
    spots = {node: on_ring(at, len(order)) for at, node in enumerate(order)}
    marks: list[Mark] = [
        Link(*spot, *spots.get(exits[node], spot), role)
        for node, spot in spots.items()
        for exits, role in zip((left, right), CATEGORIES, strict=False)
    ]
    marks.append(Path(list(spots.values()), "ink", dotted=True))
    legend = [
        Key(turn, role) for turn, role in zip("LR", CATEGORIES, strict=False)
    ]
    reach = -1.1, 1.1
    return diagram(reach, reach, marks, legend, same_scale=True, aspect=1.1)


def timeline(
    schedules: dict[str, Schedule], shown: int, end: int, meeting: int
) -> Plot:
    """Las llegadas de los `shown` primeros hasta el paso `end`."""
    marks: list[Mark] = []
    for lane, each in enumerate(list(schedules.values())[:shown]):
        times, role = sorted(each.arrivals)[:MOST_DOTS], CATEGORIES[lane]
        again = sorted(each.recurring())[:MOST_DOTS]
        times += [
            t + n * each.period for n in range(1, MOST_DOTS) for t in again
        ]
        marks.append(Link(0, lane, end, lane, "muted"))
        marks += [Point(t, lane, role) for t in times[:MOST_DOTS] if t <= end]
    bottom = len(schedules) - 0.5
    if meeting <= end:
        marks.insert(0, Link(meeting, -0.5, meeting, bottom, "ink"))
    lanes = Axis(bottom, -0.5, ticks=list(enumerate(schedules)))
    across = Axis(0, end * 1.04, "Paso")
    aspect = 1.7 if len(schedules) > 3 else 2.6
    return Plot(across, lanes, marks, (), "Llegadas a una meta", aspect=aspect)
