"""Árboles que caben en un teléfono: lo que queda lejos del foco se pliega.

Los anchos se miden en letras. Solo se visita lo que llega a dibujarse, pero
Pyodide se cae al liberar miles de `Node` anidados: si la entrada decide la
profundidad, limítala o construye solo los niveles que rodean al foco.
"""

from collections import deque
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pasoapaso.scenes.layouts import window
from pasoapaso.scenes.marks import Link, Mark, Point
from pasoapaso.scenes.panels import Axis, Key, Plot
from pasoapaso.scenes.roles import Role
from pasoapaso.spanish import number

ROOM = 41  # Las letras que caben de lado a lado.
PADDING = 1.8  # El borde de un nodo y el hueco hasta su vecino.
MOST_LEVELS = 9
MOST_CHILDREN = 10


class Node(NamedTuple):
    """Un nodo, con todo lo que cuelga de él."""

    label: str  # Nunca vacío. Los espacios de los lados solo guardan sitio.
    children: Sequence["Node"] = ()
    role: Role = "plain"
    edge: Role = "plain"  # El de la línea que lo une a su padre.


Route = tuple[int, ...]  # Qué hijo se toma en cada nivel, desde la raíz.
Opened = dict[Route, range]  # Los hijos que se ven de cada nodo desplegado.
Outline = list[tuple[float, float]]  # El borde izquierdo y derecho, por nivel.


class _Placed(NamedTuple):
    node: Node
    children: list[tuple[float, "_Placed"]]  # Con su distancia al padre.
    outline: Outline


def tree(
    root: Node,
    focus: Sequence[int] = (),
    *,
    levels: int | None = None,
    legend: Sequence[Key] = (),
    title: str = "",
) -> Plot:
    """El árbol o, si no cabe, lo que rodea al nodo al que lleva `focus`.

    Una línea discontinua suelta indica que el árbol sigue por ahí. `levels`
    fija el alto, para que no cambie de un fotograma a otro.
    """
    rows = max(2, min(levels or MOST_LEVELS, MOST_LEVELS))
    top, route = _summit(root, tuple(focus), rows)
    placed = _place(top, (), _unfold(top, route, rows))
    left, right = _extent(placed)
    middle, half = (left + right) / 2, max((right - left) / 2, ROOM / 4)
    marks = list(_marks(placed, -middle / half, 0, 1 / half))
    if len(route) < len(focus):
        marks.append(Link(-middle / half, 0, -middle / half, -0.7, "muted"))
    marks.sort(key=lambda mark: isinstance(mark, Point))  # Los nodos, encima.
    rows = rows if levels else len(placed.outline)
    return Plot(
        Axis(-0.95, 0.95, ticks=()),
        Axis(rows - 0.7, -0.3, ticks=()),
        marks,
        legend,
        title,
        aspect=12 / (rows + 0.5),
    )


def number_label(value: int, room: int = 5) -> str:
    """El número o, si pasa de `room` cifras, las tres primeras y «…»."""
    if value < 10**room:
        return str(value)
    return "".join(filter(str.isdecimal, number(value)))[:3] + "…"


def height(root: Node) -> int:
    """Cuántos niveles tiene el árbol."""
    levels, nodes = 0, [root]
    while nodes:
        nodes = [child for node in nodes for child in node.children]
        levels += 1
    return levels


def _summit(root: Node, focus: Route, rows: int) -> tuple[Node, Route]:
    """El antepasado más alto que cabe junto al foco, y la ruta desde él."""
    top = root
    for depth, index in enumerate(focus):
        if len(focus) - depth < rows and _opens_route(top, focus[depth:], rows):
            return top, focus[depth:]
        top = top.children[index]
    return top, ()


def _opens_route(top: Node, route: Route, rows: int) -> bool:
    """Si se puede desplegar el camino hasta el foco, y el foco mismo."""
    opened: Opened = {}
    return all(
        _open(top, route[:depth], route, opened, rows, most=3)
        for depth in range(len(route) + 1)
    )


def _unfold(top: Node, focus: Route, rows: int) -> Opened:
    """Despliega todo lo que quepa, empezando por lo más cercano al foco."""
    opened: Opened = {}
    path = [focus[:depth] for depth in range(len(focus) + 1)]
    for route in path:
        _open(top, route, focus, opened, rows, most=3)
    pending = deque(reversed(path))
    while pending:
        route = pending.popleft()
        _open(top, route, focus, opened, rows, MOST_CHILDREN)
        children = [(*route, index) for index in opened.get(route, ())]
        pending += [child for child in children if child not in path]
    return opened


def _open(
    top: Node, route: Route, focus: Route, opened: Opened, rows: int, most: int
) -> bool:
    """Anota en `opened` los hijos del nodo que caben; dice si cupo alguno."""
    total = len(_follow(top, route).children)
    if not total or len(route) + 1 >= rows:
        return not total
    on_path = len(route) < len(focus) and focus[: len(route)] == route
    centre = focus[len(route)] if on_path else 0
    # Lo que no se ve de una familia numerosa también ocupa un nodo.
    sizes = [total] * (total <= most) + [*range(min(total - 2, most), 0, -1)]
    for size in sizes:
        shown = window(total, centre, size)
        left, right = _extent(_place(top, (), opened | {route: shown}))
        if right - left <= ROOM:
            opened[route] = shown
            return True
    return False


def _follow(node: Node, route: Route) -> Node:
    for index in route:
        node = node.children[index]
    return node


def _place(node: Node, route: Route, opened: Opened) -> _Placed:
    """Arrima cada subárbol al anterior y centra al padre sobre ellos."""
    half = (max(len(node.label), 2) + PADDING) / 2
    if route not in opened:
        # La marca de «aquí sigue» necesita su hueco en el nivel de abajo.
        stub = [(-1.0, 1.0)] if node.children else []
        return _Placed(node, [], [(-half, half), *stub])
    shown = opened[route]
    children = [
        *_others(shown.start),
        *[_place(node.children[at], (*route, at), opened) for at in shown],
        *_others(len(node.children) - shown.stop),
    ]
    offsets, outline = _side_by_side([child.outline for child in children])
    middle = offsets[-1] / 2
    return _Placed(
        node,
        [(x - middle, c) for x, c in zip(offsets, children, strict=True)],
        [(-half, half), *[(a - middle, b - middle) for a, b in outline]],
    )


def _others(amount: int) -> list[_Placed]:
    """El nodo que representa a los hermanos que no se ven, si los hay."""
    node = Node(f"{amount} más", role="empty", edge="muted")
    return [_place(node, (), {})] if amount else []


def _side_by_side(outlines: list[Outline]) -> tuple[list[float], Outline]:
    """Dónde va cada contorno para no pisar a los anteriores, y el de todos."""
    offsets, whole = [0.0], list(outlines[0])
    for outline in outlines[1:]:
        shared = zip(whole, outline, strict=False)
        offset = max(right - left for (_, right), (left, _) in shared)
        for level, (left, right) in enumerate(outline):
            if level < len(whole):
                whole[level] = whole[level][0], right + offset
            else:
                whole.append((left + offset, right + offset))
        offsets.append(offset)
    return offsets, whole


def _extent(placed: _Placed) -> tuple[float, float]:
    lefts, rights = zip(*placed.outline, strict=True)
    return min(lefts), max(rights)


def _marks(placed: _Placed, x: float, y: int, scale: float) -> Iterator[Mark]:
    node, at = placed.node, round(x, 3)
    yield Point(at, y, node.role, node.label.strip(" "))
    if node.children and not placed.children:
        for side in -scale, scale:
            yield Link(at, y, round(x + side, 3), y + 0.7, "muted")
    for offset, child in placed.children:
        below = x + offset * scale
        yield Link(at, y, round(below, 3), y + 1, child.node.edge)
        yield from _marks(child, below, y + 1, scale)
