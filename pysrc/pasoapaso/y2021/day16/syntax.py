"""El árbol de paquetes, a medio leer o a medio calcular."""

from typing import NamedTuple

from pasoapaso.limits import afford
from pasoapaso.scenes import Node, number_label
from pasoapaso.y2021.day16.solution import Packet, Transmission

SIGNS = ["+", "×", "mín", "máx", "", ">", "<", "="]


class Place(NamedTuple):
    """Un paquete, y de quién es hijo."""

    packet: Packet
    parent: "Place|None"
    turn: int  # Su puesto entre sus hermanos.

    @property
    def route(self) -> list[int]:
        """Los hijos que hay que tomar para llegar a él desde la raíz."""
        turns, place = [], self
        while place.parent:
            turns.append(place.turn)
            place = place.parent
        return turns[::-1]


def walk(transmission: Transmission) -> list[Place]:
    """Los paquetes, en el orden en que empiezan."""
    size = 200 * len(transmission.bits)
    afford("Dibujar una transmisión tan larga", memory=size)
    places, pending = [], [Place(transmission.root, None, 0)]
    while pending:
        places.append(place := pending.pop())
        children = enumerate(place.packet.children)
        pending += reversed([Place(c, place, turn) for turn, c in children])
    return places


def subtrees(places: list[Place]) -> dict[int, Node]:
    """El árbol de cada paquete, por su primer bit."""
    nodes: dict[int, Node] = {}
    for packet, _, _ in reversed(places):
        children = [nodes[child.start] for child in packet.children]
        nodes[packet.start] = Node(sign(packet), children, "soft")
    return nodes


def growing(place: Place, nodes: dict[int, Node], known: bool) -> Node:
    """El árbol leído hasta ese paquete, que quizá aún no ha dicho qué es."""
    root = Node(sign(place.packet) if known else "?", (), "active", "active")
    while parent := place.parent:
        elders = parent.packet.children[: place.turn]
        family = [*[nodes[child.start] for child in elders], root]
        root = Node(sign(parent.packet), family, "pending", "active")
        place = parent
    return root


def solving(
    place: Place, solved: dict[int, Node], waiting: dict[int, Node]
) -> Node:
    """El árbol calculado hasta ese paquete."""
    used = [
        solved[child.start]._replace(edge="active")
        for child in place.packet.children
    ]
    root = solved[place.packet.start]._replace(children=used, role="active")
    while parent := place.parent:
        starts = [child.start for child in parent.packet.children]
        before = [solved[start] for start in starts[: place.turn]]
        after = [waiting[start] for start in starts[place.turn + 1 :]]
        root = Node(sign(parent.packet), [*before, root, *after], "pending")
        place = parent
    return root


def sign(packet: Packet) -> str:
    return SIGNS[packet.kind] or number_label(packet.number)
