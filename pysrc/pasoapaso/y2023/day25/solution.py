"""Un núcleo absorbe, una a una, las piezas unidas a él por cuatro caminos.

Cualquier corte de tres cables o menos frena a la primera pieza que queda al
otro lado. Por eso, además de dar con el corte, sabemos si es el único.
"""

from collections import defaultdict
from collections.abc import Iterator

from pasoapaso import parsing
from pasoapaso.errors import NoSolution
from pasoapaso.limits import PATIENCE, Meter
from pasoapaso.spanish import count, first_few
from pasoapaso.y2023.day25.program import Graph, explore

Flow = set[tuple[str, str]]  # Los cables ocupados, y en qué sentido.

LINE = r"([a-z]{1,8}):((?: +[a-z]{1,8})+)"
FORM = "una pieza y sus vecinas, como «abc: def ghi»"
SEVERAL = (
    "Hay más de una forma de partir la máquina con tres cortes o menos, y en "
    "el puzle es única. ¿Falta alguna línea?"
)


def parse(text: str) -> Graph:
    """Las vecinas de cada pieza."""
    graph: dict[str, dict[str, None]] = defaultdict(dict)
    for line in parsing.lines(text):
        name, others = line.fields(LINE, FORM)
        for other in others.split():
            if other == name:
                raise line.error(f"{name} no puede unirse consigo misma.")
            if other in graph[name]:
                raise line.error(f"el cable entre {name} y {other} se repite.")
            graph[name][other] = graph[other][name] = None
    return {name: list(others) for name, others in graph.items()}


def search(
    graph: Graph, start: str, core: set[str], flow: Flow
) -> tuple[dict[str, str], str | None]:
    """Desde dónde se llega a cada pieza, hasta tocar una del núcleo, y cuál."""
    came_from, queue = {start: start}, [start]
    for node in queue:
        for other in graph[node]:
            if other not in came_from and (node, other) not in flow:
                came_from[other] = node
                if other in core:
                    return came_from, other
                queue.append(other)
    return came_from, None


def _occupy(flow: Flow, came_from: dict[str, str], node: str) -> None:
    while (before := came_from[node]) != node:
        if (node, before) in flow:
            flow.remove((node, before))
        else:
            flow.add((before, node))
        node = before


def bottlenecks(graph: Graph) -> Iterator[set[str]]:
    """El lado de fuera de cada corte de tres cables; falla con uno menor."""
    first, *rest = graph
    core = {first}
    meter = Meter(
        "los caminos de esta máquina son mucho más largos que los del puzle, "
        "y la búsqueda no termina.",
        budget=PATIENCE,
    )
    degree = sum(map(len, graph.values())) // len(graph)
    for node in rest:
        flow = {(node, other) for other in graph[node] if other in core}
        for paths in range(len(flow), 4):
            came_from, end = search(graph, node, core, flow)
            meter.spend(len(came_from) * degree)
            if end is None:
                _check(graph, list(came_from), paths, core, flow)
                yield set(came_from)
                break
            _occupy(flow, came_from, end)
        core.add(node)


def _check(
    graph: Graph, side: list[str], paths: int, core: set[str], flow: Flow
) -> None:
    """Que son tres cables, y que no hay otro atasco más cerca del núcleo."""
    if paths < 3:
        cause = f"con solo {count(paths, 'cable')}" if paths else "sin cables"
        raise NoSolution(
            f"Hay piezas unidas al resto {cause}: {first_few(side, 3)}. En el "
            "puzle nunca son menos de tres. ¿Falta alguna línea?"
        )
    back = {a: [b for b in graph[a] if (b, a) not in flow] for a in graph}
    if len(explore(back | {"": list(core)}, "")) - 1 + len(side) < len(graph):
        raise NoSolution(SEVERAL)


def split(graph: Graph) -> set[str]:
    """Las piezas que el único corte separa de la primera."""
    sides = bottlenecks(graph)
    if not (side := next(sides, None)):
        raise NoSolution("Tres cortes no alcanzan para partir esta máquina.")
    if any(sides):
        raise NoSolution(SEVERAL)
    return side


def part1(graph: Graph) -> int:
    """El producto de los tamaños de los dos trozos."""
    size = len(split(graph))
    return size * (len(graph) - size)
