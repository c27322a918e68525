"""Atascos: estados en los que aún hay movimientos, pero ya no hay solución."""

from typing import NamedTuple

from pasoapaso.y2021.day23.model import HOME, KINDS
from pasoapaso.y2021.day23.moves import LEFT, RIGHT, ROOM, State

MIDDLE = 3, 5, 7  # Quien para aquí deja salas a los dos lados: es un tapón.


class Plug(NamedTuple):
    """Lo que tiene alrededor un anfípodo que parte el pasillo en dos."""

    cut_off: str  # Los tipos cuya sala queda a su espalda.
    way: list[int]  # Las paradas entre su puerta y él.
    beyond: list[int]  # Las del otro lado de su puerta.


def plug(kind: str, stop: int) -> Plug:
    """El tapón que forma ese tipo en esa parada."""
    door = HOME[kind]
    if stop < door:
        way = [x for x in LEFT[door] if x > stop]
        return Plug(KINDS[: stop // 2], way, RIGHT[door])
    way = [x for x in RIGHT[door] if x < stop]
    return Plug(KINDS[stop // 2 :], way, LEFT[door])


PLUGS = {stop: {kind: plug(kind, stop) for kind in KINDS} for stop in MIDDLE}


def jam(state: State) -> int | None:
    """La parada de un tapón que nunca podrá irse, si vemos alguno."""
    hall, rooms = state
    for stop in MIDDLE:
        if (kind := hall[stop]) == ".":
            continue
        cut_off, way, beyond = PLUGS[stop][kind]
        for x in way:
            if hall[x] in cut_off:
                return stop  # Cada uno espera a que pase el otro.
        space = 0
        for x in beyond:
            if hall[x] in cut_off or hall[x] == kind:
                break  # Este no se irá antes de que se vacíe la sala.
            space += 1
        for other in rooms[ROOM[kind]]:
            space -= other in cut_off
        if space < 0:
            return stop  # Los que tienen que salir de su sala no caben.
    return None
