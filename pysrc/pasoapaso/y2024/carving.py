"""Laberintos al azar: salas en las coordenadas impares, unidas por puertas."""

from collections.abc import Iterable
from itertools import pairwise
from random import Random

Room = tuple[int, int]
Tree = dict[Room, Room]  # Desde qué sala se abrió cada una, salvo la primera.


def carve(rng: Random, side: int, root: Room) -> Tree:
    """Un laberinto sin ciclos en un plano de `side` casillas de lado.

    Avanza al azar mientras puede y retrocede cuando no: salen pasillos largos.
    """
    tree: Tree = {}
    trail = [root]
    while trail:
        x, y = trail[-1]
        closed = [
            room
            for room in ((x + 2, y), (x, y + 2), (x - 2, y), (x, y - 2))
            if room not in tree and room != root and is_inside(room, side)
        ]
        if closed:
            trail.append(rng.choice(closed))
            tree[trail[-1]] = x, y
        else:
            trail.pop()
    return tree


def is_inside(room: Room, side: int) -> bool:
    """Si la sala cabe en el plano sin tocar el borde."""
    return 0 < room[0] < side - 1 and 0 < room[1] < side - 1


def way_back(tree: Tree, room: Room) -> list[Room]:
    """Las salas que van de esa a la primera."""
    rooms = [room]
    while rooms[-1] in tree:
        rooms.append(tree[rooms[-1]])
    return rooms


def opened(links: Iterable[tuple[Room, Room]]) -> set[Room]:
    """Las casillas libres: cada par de salas, y la puerta que las une."""
    return {
        cell
        for a, b in links
        for cell in (a, b, ((a[0] + b[0]) // 2, (a[1] + b[1]) // 2))
    }


def corridor(rooms: list[Room]) -> set[Room]:
    """Las casillas del pasillo que recorre esas salas."""
    return opened(pairwise(rooms))


def drawn(side: int, free: set[Room], start: Room, end: Room) -> str:
    """El plano, como lo escribe el puzle."""
    symbols = dict.fromkeys(free, ".") | {start: "S", end: "E"}
    return "\n".join(
        "".join(symbols.get((x, y), "#") for x in range(side))
        for y in range(side)
    )


def is_on_lattice(text: str) -> bool:
    """Si es cuadrado y de lado impar, con muro en las coordenadas pares."""
    rows = text.split("\n")
    return (
        len(rows) % 2 == 1
        and all(len(row) == len(rows) for row in rows)
        and all(set(row[::2]) == {"#"} for row in rows[::2])
    )
