"""Los movimientos que merece la pena probar, y el rodeo que añade cada uno."""

from collections.abc import Iterable, Iterator

from pasoapaso.y2021.day23.model import (
    DOORS,
    ENERGY,
    HOME,
    KINDS,
    STOPS,
    Burrow,
)

# El pasillo y, de cada sala, solo los que tienen que salir, por orden.
State = tuple[str, tuple[str, ...]]
Move = tuple[int, int]  # De dónde sale y adónde llega. Una puerta es su sala.
Option = tuple[int, Move, State]  # El rodeo, el movimiento y lo que queda.

ROOM = {kind: index for index, kind in enumerate(KINDS)}
# Las paradas a cada lado de una puerta, de la más cercana a la más lejana.
LEFT = {door: [x for x in STOPS[::-1] if x < door] for door in DOORS}
RIGHT = {door: [x for x in STOPS if x > door] for door in DOORS}


def pending(burrow: Burrow) -> State:
    """La madriguera sin los que ya están en casa para siempre."""
    rooms = zip(KINDS, burrow.rooms, strict=True)
    return burrow.hall, tuple(room.strip(".").rstrip(k) for k, room in rooms)


def shortest(kind: str, door: int) -> int:
    """Los pasos por el pasillo que no se ahorra quien sale por esa puerta."""
    return abs(door - HOME[kind]) or 2  # De su sala: apartarse y volver.


def detour(kind: str, door: int, stop: int) -> int:
    """La energía de más que gasta por esperar en esa parada."""
    steps = abs(door - stop) + abs(stop - HOME[kind])
    return (steps - shortest(kind, door)) * ENERGY[kind]


DETOURS = {
    (kind, door): {stop: detour(kind, door, stop) for stop in STOPS}
    for kind in KINDS
    for door in DOORS
}


def without_top(rooms: tuple[str, ...], index: int) -> tuple[str, ...]:
    """Las salas, después de que salga el primero de una."""
    return (*rooms[:index], rooms[index][1:], *rooms[index + 1 :])


def departures(state: State) -> Iterator[Option]:
    """El primero de cada sala, hasta cada parada que tenga a su alcance."""
    hall, rooms = state
    for index, room in enumerate(rooms):
        if not room:
            continue
        kind, door, rest = room[0], DOORS[index], without_top(rooms, index)
        detours = DETOURS[kind, door]
        for side in LEFT[door], RIGHT[door]:
            for stop in side:
                if hall[stop] != ".":
                    break
                parked = f"{hall[:stop]}{kind}{hall[stop + 1 :]}"
                yield detours[stop], (door, stop), (parked, rest)


def is_clear(hall: str, start: int, end: int) -> bool:
    """Si no hay nadie entre esas dos casillas del pasillo."""
    between = hall[start + 1 : end] if start < end else hall[end + 1 : start]
    return not between.strip(".")


def arrivals(state: State) -> Iterator[Option]:
    """Los que pueden irse ya a casa, desde el pasillo o desde otra sala."""
    hall, rooms = state
    for kind, strangers in zip(KINDS, rooms, strict=True):
        if strangers:
            continue
        home = HOME[kind]
        for stop in STOPS:
            if hall[stop] == kind and is_clear(hall, stop, home):
                freed = f"{hall[:stop]}.{hall[stop + 1 :]}"
                yield 0, (stop, home), (freed, rooms)
        for index, door in enumerate(DOORS):
            if rooms[index][:1] == kind and is_clear(hall, door, home):
                yield 0, (door, home), (hall, without_top(rooms, index))


def home_first(state: State) -> Iterable[Option]:
    """Si alguien puede irse a casa, se va, y no probamos nada más."""
    if "" in state[1] and (arrival := next(arrivals(state), None)):
        return [arrival]
    return departures(state)
