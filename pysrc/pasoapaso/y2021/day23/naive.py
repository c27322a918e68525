"""El primer intento: Dijkstra, con todos los movimientos permitidos."""

from collections.abc import Iterator
from heapq import heappop, heappush

from pasoapaso import progress
from pasoapaso.errors import NoSolution
from pasoapaso.limits import afford
from pasoapaso.y2021.day23.model import (
    ENERGY,
    HOME,
    KINDS,
    STOPS,
    Burrow,
    unfold,
)

Option = tuple[int, Burrow]  # Lo que cuesta un movimiento y cómo deja todo.

USUAL_STATES = 100_000


def put(cells: str, at: int, symbol: str) -> str:
    """Las mismas casillas, con una cambiada."""
    return cells[:at] + symbol + cells[at + 1 :]


def swap(burrow: Burrow, stop: int, index: int, level: int) -> Burrow:
    """Intercambia una casilla del pasillo con una de la sala `index`."""
    hall, rooms = burrow.hall, list(burrow.rooms)
    inside = rooms[index][level]
    rooms[index] = put(rooms[index], level, hall[stop])
    return Burrow(put(hall, stop, inside), tuple(rooms))


def reachable(hall: str, door: int) -> Iterator[int]:
    """Las paradas que se ven desde una puerta, hasta la primera ocupada."""
    for side in range(door, 11), range(door, -1, -1):
        for x in side:
            if x in STOPS:
                yield x
            if hall[x] != ".":
                break


def options(burrow: Burrow) -> Iterator[Option]:
    """Cada sala, o deja salir al de arriba, o deja entrar a los suyos."""
    for index, owner in enumerate(KINDS):
        room, door = burrow.rooms[index], HOME[owner]
        gaps = room.count(".")
        has_strangers = gaps + room.count(owner) < len(room)
        for stop in reachable(burrow.hall, door):
            if has_strangers and burrow.hall[stop] == ".":
                kind, level = room[gaps], gaps
            elif not has_strangers and burrow.hall[stop] == owner:
                kind, level = owner, gaps - 1
            else:
                continue
            steps = abs(stop - door) + level + 1
            yield steps * ENERGY[kind], swap(burrow, stop, index, level)


def dijkstra(start: Burrow) -> Iterator[tuple[int, Burrow]]:
    """Cada estado alcanzable con su energía mínima, de menos a más."""
    best = {start: 0}
    queue = [(0, start)]
    while queue:
        energy, burrow = heappop(queue)
        if energy > best[burrow]:
            continue  # Ya salió de la cola, por un camino más barato.
        yield energy, burrow
        for cost, after in options(burrow):
            if after not in best or energy + cost < best[after]:
                best[after] = energy + cost
                heappush(queue, (energy + cost, after))


def part1(burrow: Burrow) -> int:
    """La energía con la que sale de la cola la madriguera ordenada."""
    tidy = tuple(kind * len(burrow.rooms[0]) for kind in KINDS)
    for seen, (energy, state) in enumerate(dijkstra(burrow)):
        if state.rooms == tidy:
            return energy
        if seen % 1000 == 0:
            afford("Recordar todos los estados", memory=800 * seen)
            progress.report(seen, max(USUAL_STATES, 2 * seen))
    raise NoSolution("Ninguna serie de movimientos ordena esta madriguera.")


def part2(burrow: Burrow, *, hidden: int = 2) -> int:
    """Lo mismo, con las salas más hondas."""
    return part1(unfold(burrow, hidden))
