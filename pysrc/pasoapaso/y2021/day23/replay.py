"""De los movimientos que encontró la búsqueda a paseos, casilla a casilla."""

from collections.abc import Iterator
from typing import NamedTuple

from pasoapaso.y2021.day23.model import DOORS, ENERGY, Burrow
from pasoapaso.y2021.day23.moves import Move, detour
from pasoapaso.y2021.day23.solution import Trail

Place = tuple[int, int]  # La columna, y la profundidad: 0 es el pasillo.


class Trip(NamedTuple):
    """Un movimiento, con todo lo que hace falta para dibujarlo."""

    kind: str
    route: list[Place]  # Con la salida y la llegada.
    astray: int  # Cuántos de sus últimos pasos son de rodeo.
    others: Burrow  # La madriguera sin él.

    @property
    def energy(self) -> int:
        """Lo que cuesta entero."""
        return (len(self.route) - 1) * ENERGY[self.kind]

    @property
    def after(self) -> Burrow:
        """La madriguera cuando llega."""
        return placed(self.others, self.route[-1], self.kind)

    def wasted(self, steps: int) -> int:
        """El rodeo tras esos pasos: cada uno de más hay que desandarlo."""
        needed = len(self.route) - 1 - self.astray
        return 2 * max(steps - needed, 0) * ENERGY[self.kind]


def occupants(burrow: Burrow) -> dict[Place, str]:
    """Todas las casillas que no son pared, con lo que hay en ellas."""
    cells = {(x, 0): symbol for x, symbol in enumerate(burrow.hall)}
    for door, room in zip(DOORS, burrow.rooms, strict=True):
        cells |= {(door, y): symbol for y, symbol in enumerate(room, start=1)}
    return cells


def placed(burrow: Burrow, place: Place, symbol: str) -> Burrow:
    """La madriguera con ese símbolo en esa casilla."""
    cells = occupants(burrow) | {place: symbol}
    levels = range(1, len(burrow.rooms[0]) + 1)
    return Burrow(
        "".join(cells[x, 0] for x in range(len(burrow.hall))),
        tuple("".join(cells[door, y] for y in levels) for door in DOORS),
    )


def route(start: Place, end: Place) -> list[Place]:
    """Subir al pasillo, recorrerlo y bajar."""
    (x1, y1), (x2, y2) = start, end
    step = 1 if x2 > x1 else -1
    return [
        *[(x1, y) for y in range(y1, 0, -1)],
        *[(x, 0) for x in range(x1, x2 + step, step)],
        *[(x2, y) for y in range(1, y2 + 1)],
    ]


def trip(burrow: Burrow, move: Move) -> Trip:
    """El paseo que corresponde a un movimiento."""
    origin, target = move
    rooms = zip(DOORS, burrow.rooms, strict=True)
    gaps = {door: room.count(".") for door, room in rooms}
    start = origin, gaps.get(origin, -1) + 1
    end = target, gaps.get(target, 0)
    kind = occupants(burrow)[start]
    extra = 0 if target in DOORS else detour(kind, origin, target)
    astray = extra // (2 * ENERGY[kind])
    return Trip(kind, route(start, end), astray, placed(burrow, start, "."))


def trips(burrow: Burrow, trail: Trail) -> Iterator[Trip]:
    """Los paseos que llevan de `burrow` al final del rastro."""
    moves = []
    while trail:
        move, trail = trail
        moves.append(move)
    for move in reversed(moves):
        walk = trip(burrow, move)
        yield walk
        burrow = walk.after
