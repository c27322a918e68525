"""La máquina, desenredada en dos nubes, y los caminos que las unen."""

from collections.abc import Mapping, Sequence
from functools import partial
from itertools import pairwise
from math import ceil, cos, dist, sin, sqrt

from pasoapaso.scenes import (
    Frame,
    Frames,
    Key,
    Link,
    Mark,
    Path,
    Plot,
    Point,
    Role,
    diagram,
    on_ring,
    titled,
)
from pasoapaso.spanish import count, first_few, number
from pasoapaso.y2023.day25.program import Graph, explore, send
from pasoapaso.y2023.day25.solution import split

Spot = tuple[float, float]
Places = Mapping[str, Spot]

MOST_LABELLED = 9  # Piezas en cada lado.
MOST_WIRES = 300
CENTRE = 1.5  # Lo que se aparta del cuello el centro de cada nube.
GOLDEN_ANGLE = 2.39996
SWEEPS = 10
PATHS: list[Role] = ["c1", "c2", "c3", "c5"]
LEGEND = [
    *(Key(f"Camino {at + 1}", role) for at, role in enumerate(PATHS[:3])),
    Key("Alcanzada", "strong"),
]


def part1(graph: Graph) -> Frames:
    """Tres caminos de un lado al otro, y la búsqueda del cuarto."""
    far = split(graph)
    order = list(explore(graph, next(iter(graph))))
    return _flowing(graph, far, [node for node in order if node in far][-1])


def same_side(graph: Graph) -> Frames:
    """Con el destino en el lado del origen, siempre cabe un cuarto camino."""
    far = split(graph)
    order = list(explore(graph, next(iter(graph))))
    return _flowing(graph, far, [node for node in order if node not in far][-1])


def _flowing(graph: Graph, far: set[str], sink: str) -> Frames:
    source, places = next(iter(graph)), _places(graph, far)
    draw = partial(_picture, graph, far, places, (source, sink))
    arrows, routes = graph, list[list[str]]()

    def frame(caption: str, reached: Sequence[str] = ()) -> Frame:
        stats = {"Caminos": len(routes), "Alcanzadas": len(reached)}
        state = partial(_arrows_text, arrows)
        return Frame(caption, [draw(routes, reached)], stats, state=state)

    wires = sum(map(len, graph.values())) // 2
    hidden = ", de los que solo se dibujan los usados" * (wires > MOST_WIRES)
    yield frame(
        f"{number(len(graph))} piezas y {number(wires)} cables{hidden}. "
        f"Buscamos caminos de {source} a {sink}."
    )
    while sink in (came_from := explore(arrows, source)):
        route = [sink]
        while route[0] != source:
            route.insert(0, came_from[route[0]])
        is_undoing = any(arrows[a].count(b) > 1 for a, b in pairwise(route))
        routes.append(route)
        arrows = {node: list(others) for node, others in arrows.items()}
        send(arrows, source, sink)
        news = " Va a contramano de otro, y libera ese cable." * is_undoing
        if len(routes) == len(PATHS):
            yield frame("Cabe un cuarto camino: están en el mismo lado.")
            return
        length = count(len(route) - 1, "cable")
        yield frame(f"El camino {len(routes)} tiene {length}.{news}")
    side = list(came_from)
    sizes = {ceil(len(side) * k / SWEEPS) for k in range(1, SWEEPS)}
    for size in sorted(sizes):
        reached = count(size, "pieza alcanzada", "piezas alcanzadas")
        yield frame(f"Buscamos un cuarto camino: {reached}.", side[:size])
    cut = [f"{a}–{b}" for a, b in _cut(graph, far)]
    yield frame(
        f"No hay más: están llenos {first_few(cut, 3)}. Quedan "
        f"{number(len(side))} piezas a un lado y {number(len(far))} al otro.",
        side,
    )._replace(answer=len(side) * len(far))


def untangle(graph: Graph) -> Frames:
    """Del corro por orden alfabético a las dos nubes."""
    far = split(graph)
    end, names = _places(graph, far), sorted(graph)
    for turn in range(SWEEPS + 1):
        places, share = {}, turn / SWEEPS
        for seat, name in enumerate(names):
            (x, y), (u, v) = on_ring(seat, len(names)), end[name]
            x, y = 2.3 * x, 1.3 * y
            places[name] = x + (u - x) * share, y + (v - y) * share
        is_done = turn == SWEEPS
        marks: list[Mark] = [
            Link(*places[a], *places[b], "bad" if is_cut else "plain")
            for a, b in _wires(graph)
            for is_cut in [is_done and (a in far) != (b in far)]
        ]
        for name in names:
            role: Role = "pending" if turn and name in far else "soft"
            marks.append(
                Point(*places[name], role, name * _is_small(graph, far))
            )
        caption = "Los mismos cables, moviendo las piezas."
        if turn in (0, SWEEPS):
            caption = "Ahí están los tres." if turn else "¿Qué tres cortarías?"
        yield Frame(caption, [_framed(marks, [])])


def _places(graph: Graph, far: set[str]) -> Places:
    """Dos corros o dos discos, con el corte junto al cuello."""
    places, cut = {}, _cut(graph, far)
    for sign, side in (-1, graph.keys() - far), (1, far):
        ends = [wire[sign > 0] for wire in cut]
        inner = {a: [b for b in graph[a] if b in side] for a in side}
        _, *names = explore(inner | {"": ends}, "")
        size = len(names)
        spots = [on_ring(seat + size * 3 / 4, size) for seat in range(size)]
        if not _is_small(graph, far):
            turns = [(sqrt(k / size), k * GOLDEN_ANGLE) for k in range(size)]
            spots = [(1.1 * r * cos(a), 1.1 * r * sin(a)) for r, a in turns]
        spots.sort(key=lambda s: (round(dist(s, (-CENTRE, 0)), 2), s[1]))
        for name, (x, y) in zip(names, spots, strict=True):
            places[name] = round(sign * (CENTRE + x), 2), round(1.25 * y, 2)
    return places


def _picture(
    graph: Graph,
    far: set[str],
    places: Places,
    ends: tuple[str, str],
    routes: list[list[str]],
    reached: Sequence[str],
) -> Plot:
    busy: dict[tuple[str, str], Role] = {}
    for route, colour in zip(routes, PATHS, strict=False):
        for a, b in pairwise(route):
            if not busy.pop((b, a), None):
                busy[a, b] = colour
    wires, seen = _wires(graph), set(reached)
    marks: list[Mark] = [
        Link(*places[a], *places[b], "muted")
        for a, b in wires * (len(wires) <= MOST_WIRES)
        if (a, b) not in busy and (b, a) not in busy
    ]
    labelled = list(graph) if _is_small(graph, far) else ends
    if labelled == ends:
        unseen = [places[name] for name in graph if name not in seen]
        marks.append(Path(unseen, "soft", dotted=True))
        marks.append(Path([places[n] for n in reached], "strong", dotted=True))
    for (a, b), colour in busy.items():
        marks.append(Link(*places[a], *places[b], colour, arrow=True))
    for name in labelled:
        role: Role = "strong" if name in seen else "soft"
        marks.append(
            Point(*places[name], "active" if name in ends else role, name)
        )
    fourth = [Key("Camino 4", PATHS[3])] * (ends[1] not in far)
    return _framed(marks, [*LEGEND[:3], *(fourth or LEGEND[3:])])


def _framed(marks: list[Mark], legend: list[Key]) -> Plot:
    return diagram((-2.7, 2.7), (-1.5, 1.5), marks, legend, aspect=1.55)


def _is_small(graph: Graph, far: set[str]) -> bool:
    return max(len(far), len(graph) - len(far)) <= MOST_LABELLED


def _cut(graph: Graph, far: set[str]) -> list[tuple[str, str]]:
    return [(a, b) for b in sorted(far) for a in graph[b] if a not in far]


def _wires(graph: Graph) -> list[tuple[str, str]]:
    return [(a, b) for a in graph for b in graph[a] if a < b]


def _arrows_text(arrows: Graph) -> str:
    rows = (
        f"{name}: {' '.join(sorted(arrows[name]))}" for name in sorted(arrows)
    )
    return titled("Las flechas que salen de cada pieza", rows)
