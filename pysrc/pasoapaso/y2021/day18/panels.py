"""Un número visto de tres maneras: árbol, fila de hojas y texto."""

from collections.abc import Sequence
from itertools import accumulate, groupby
from typing import NamedTuple

from pasoapaso.scenes import (
    Axis,
    Key,
    Label,
    Link,
    Mark,
    Node,
    Plot,
    Rect,
    Role,
    Span,
    Table,
    tree,
)
from pasoapaso.y2021.day18.solution import Number, routes

LEGEND = [
    Key("Explota", "active"),
    Key("Recibe", "c1"),
    Key("Se divide", "c3"),
]
SLOTS = 32  # Las hojas que caben a profundidad 5.
ROW = 34  # Las letras de un renglón.


class Moment(NamedTuple):
    """Un número y, si no está reducido, la hoja que va a cambiar."""

    number: Number
    at: int | None = None

    @property
    def explodes(self) -> bool:
        """Si lo que toca es una explosión."""
        return self.at is not None and self.number[self.at][1] > 4

    @property
    def throws(self) -> list[tuple[int, int]]:
        """Cada hoja que explota, con la que la recibe, aunque no exista."""
        if self.at is None or not self.explodes:
            return []
        return [(self.at, self.at - 1), (self.at + 1, self.at + 2)]

    @property
    def roles(self) -> dict[int, Role]:
        """El papel de las hojas que intervienen."""
        roles: dict[int, Role] = {} if self.at is None else {self.at: "c3"}
        for source, target in self.throws:
            roles |= {source: "active", target: "c1"}
        return roles


def branches(nodes: dict[str, Node], route: str = "") -> Node:
    """El árbol que tiene esas hojas, cada una al final de su camino."""
    if route in nodes:
        return nodes[route]
    children = [branches(nodes, route + turn) for turn in "ID"]
    lit = any(child.edge == "active" for child in children)
    return Node("[ ]", children, "empty", "active" if lit else "plain")


def turns(route: str) -> list[int]:
    """El camino, como lo pide `tree`."""
    return ["ID".index(turn) for turn in route]


def as_tree(moment: Moment, levels: int) -> Plot:
    """El árbol; las hojas que reciben dicen cuánto."""
    number, roles = moment.number, moment.roles
    gifts = {to: f"+{number[source][0]}" for source, to in moment.throws}
    paths = list(routes(number))
    nodes = {
        paths[at]: Node(
            f"{value}{gifts.get(at, '')}", (), roles.get(at, "soft")
        )
        for at, (value, _) in enumerate(number)
    }
    focus = "" if moment.at is None else paths[moment.at]
    return tree(branches(nodes), turns(focus), levels=levels)


def as_bars(moment: Moment, top: int, title: str = "") -> Plot:
    """Una barra por hoja, la mitad de ancha por cada nivel: nada se mueve."""
    number, roles = moment.number, moment.roles
    edges = [0, *accumulate(SLOTS >> depth for _, depth in number)]
    tips = {
        at: ((edges[at] + edges[at + 1]) / 2, value)
        for at, (value, _) in enumerate(number)
    }
    marks: list[Mark] = []
    if moment.at is not None:
        marks.append(Link(0, 9.5, SLOTS, 9.5, "muted"))
    for at, (x, value) in tips.items():
        role = roles.get(at, "soft")
        left, right = edges[at] + 0.1, edges[at + 1] - 0.1
        marks.append(Rect(left, -top / 40, right, value, role))
        marks.append(Label(x, value, str(value), "above"))
    floor = -top / 12
    for source, target in moment.throws:
        side = target - source
        start = tips[source][0]
        end = tips[target][0] if target in tips else start + 1.5 * side
        bend = -side * min(0.5, 0.7 / abs(end - start))
        marks.append(Link(start, floor, end, floor, "ink", "", True, bend))
    return Plot(
        Axis(-0.5, SLOTS + 0.5, ticks=()),
        Axis(-top / 6, top * 1.08, ticks=()),
        marks,
        LEGEND,
        title or "Las hojas: más estrechas cuanto más hondas",
        aspect=2.4,
    )


def pieces(number: Number) -> list[tuple[str, str, str]]:
    """Cada hoja, con los signos que lleva delante y detrás."""
    found = []
    for (value, _), route in zip(number, routes(number), strict=True):
        opening = "[" * (len(route) - len(route.rstrip("I")))
        closing = "]" * (len(route) - len(route.rstrip("D")))
        found.append((opening, str(value), closing + "," * ("I" in route)))
    return found


def written(number: Number) -> str:
    """El número, con sus corchetes."""
    return "".join(map("".join, pieces(number)))


def as_text(moment: Moment, width: int) -> Table:
    """El número en renglones, con sitio para `width` letras."""
    roles = moment.roles
    letters: list[tuple[str, Role | None]] = []
    for at, (before, value, after) in enumerate(pieces(moment.number)):
        letters += [(sign, None) for sign in before]
        letters += [(digit, roles.get(at)) for digit in value]
        letters += [(sign, None) for sign in after]
    letters += [(" ", None)] * (width - len(letters))
    starts = range(0, len(letters), ROW)
    return Table([""], [[_spans(letters[at : at + ROW])] for at in starts])


def _spans(letters: Sequence[tuple[str, Role | None]]) -> list[str | Span]:
    spans: list[str | Span] = []
    for role, run in groupby(letters, lambda letter: letter[1]):
        text = "".join(symbol for symbol, _ in run)
        spans.append(Span(text, role) if role else text)
    return spans
