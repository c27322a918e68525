"""El primer intento: cada asiento, uno por uno, cuenta a sus vecinos."""

from collections.abc import Iterator

from pasoapaso import progress
from pasoapaso.errors import NoSolution
from pasoapaso.limits import afford
from pasoapaso.y2020.day11.solution import Room

Seat = tuple[int, int]  # Columna y fila.
Occupied = frozenset[Seat]
Neighbours = dict[Seat, list[Seat]]  # En quiénes se fija cada asiento.

DIRECTIONS = [(dx, dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1) if dx or dy]


def find(room: Room, symbols: str) -> frozenset[Seat]:
    """Las casillas que tienen alguno de esos símbolos."""
    return frozenset(
        (x, y)
        for y, row in enumerate(room.rows)
        for x, symbol in enumerate(row)
        if symbol in symbols
    )


def adjacent(room: Room) -> Neighbours:
    """Para cada asiento, los que lo tocan por un lado o por una esquina."""
    seats = find(room, "L#")
    return {
        (x, y): [
            (x + dx, y + dy)
            for dx, dy in DIRECTIONS
            if (x + dx, y + dy) in seats
        ]
        for x, y in seats
    }


def beyond(floor: frozenset[Seat], start: Seat, direction: Seat) -> Seat:
    """La primera casilla en esa dirección que no es suelo."""
    (x, y), (dx, dy) = start, direction
    x, y = x + dx, y + dy
    while (x, y) in floor:
        x, y = x + dx, y + dy
    return x, y


def visible(room: Room) -> Neighbours:
    """Para cada asiento, el primero que se ve en cada dirección."""
    seats, floor = find(room, "L#"), find(room, ".")
    return {
        seat: [
            end
            for direction in DIRECTIONS
            if (end := beyond(floor, seat, direction)) in seats
        ]
        for seat in seats
    }


def step(occupied: Occupied, near: Neighbours, tolerance: int) -> Occupied:
    """Los asientos ocupados en la ronda siguiente."""

    def will_be_occupied(seat: Seat) -> bool:
        crowd = sum(other in occupied for other in near[seat])
        return crowd < tolerance if seat in occupied else crowd == 0

    return frozenset(filter(will_be_occupied, near))


def rounds(room: Room, near: Neighbours, tolerance: int) -> Iterator[Occupied]:
    """Los estados de la sala, hasta el primero que ya habíamos visto."""
    occupied, seen = find(room, "#"), set()
    while occupied not in seen:
        yield occupied
        seen.add(occupied)
        occupied = step(occupied, near, tolerance)


def settle(room: Room, near: Neighbours, tolerance: int) -> int:
    """Cuántos asientos quedan ocupados cuando ya nadie se mueve."""
    usual = len(room.rows) + 1
    for done, occupied in enumerate(rounds(room, near, tolerance)):
        visits = len(near) * max(done, usual)
        afford(
            "Recordar cada ronda", operations=12 * visits, memory=40 * visits
        )
        progress.report(done, usual)
        last = occupied
    if step(last, near, tolerance) != last:
        raise NoSolution("La sala ha entrado en un ciclo: no se calma nunca.")
    return len(last)


def part1(room: Room, *, tolerance: int = 4) -> int:
    """Los ocupados al final, si cada cual mira las casillas de al lado."""
    return settle(room, adjacent(room), tolerance)


def part2(room: Room, *, tolerance: int = 5) -> int:
    """Los ocupados al final, si la vista pasa por encima del suelo."""
    return settle(room, visible(room), tolerance)
