"""La sala de espera: una misma simulación con dos listas de vecinos."""

import sys
from pathlib import Path

Cell = tuple[int, int]  # Columna y fila.
Room = dict[Cell, str]
Neighbours = dict[Cell, list[Cell]]  # En quiénes se fija cada asiento.


def parse(text: str) -> Room:
    """El símbolo de cada casilla del plano."""
    rows = enumerate(text.splitlines())
    return {(x, y): symbol for y, row in rows for x, symbol in enumerate(row)}


DIRECTIONS = [(dx, dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1) if dx or dy]


def adjacent(room: Room) -> Neighbours:
    """Para cada asiento, las ocho casillas que lo rodean."""
    seats = [cell for cell in room if room[cell] != "."]
    return {(x, y): [(x + i, y + j) for i, j in DIRECTIONS] for x, y in seats}


def step(occupied: set[Cell], near: Neighbours, tolerance: int) -> set[Cell]:
    """Los asientos ocupados en la ronda siguiente."""

    def will_be_occupied(seat: Cell) -> bool:
        crowd = len(occupied.intersection(near[seat]))
        return crowd < tolerance if seat in occupied else crowd == 0

    return set(filter(will_be_occupied, near))


def settle(room: Room, near: Neighbours, tolerance: int) -> int:
    """Cuántos asientos quedan ocupados cuando ya nadie se mueve."""
    occupied = {seat for seat in near if room[seat] == "#"}
    while (following := step(occupied, near, tolerance)) != occupied:
        occupied = following
    return len(occupied)


def part1(room: Room, tolerance: int = 4) -> int:
    return settle(room, adjacent(room), tolerance)


def beyond(room: Room, start: Cell, direction: Cell) -> Cell:
    """La primera casilla en esa dirección que no es suelo."""
    (x, y), (dx, dy) = start, direction
    while room.get((x + dx, y + dy)) == ".":
        x, y = x + dx, y + dy
    return x + dx, y + dy


def visible(room: Room) -> Neighbours:
    """Para cada asiento, dónde acaba su mirada en cada dirección."""
    seats = [cell for cell in room if room[cell] != "."]
    return {seat: [beyond(room, seat, d) for d in DIRECTIONS] for seat in seats}


def part2(room: Room, tolerance: int = 5) -> int:
    return settle(room, visible(room), tolerance)


if __name__ == "__main__":
    path = Path(sys.argv[1] if len(sys.argv) > 1 else "entrada.txt")
    room = parse(path.read_text("utf-8-sig").rstrip())
    print("Parte 1:", part1(room))
    print("Parte 2:", part2(room))
