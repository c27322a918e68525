"""Salas con bloques de asientos y pasillos, que acaban calmándose."""

from collections import deque
from random import Random

from pasoapaso.bits import Board, positions
from pasoapaso.y2020.day11.solution import Room, distant, nearby, rounds


def generate(rng: Random, size: int) -> str:
    """Una sala vacía de `size` filas, casi cuadrada."""
    width = size + rng.randint(0, 3)
    across, down = aisles(rng, size), aisles(rng, width)
    cells = [
        [
            "L" if rng.random() < density(y in across, x in down) else "."
            for x in range(width)
        ]
        for y in range(size)
    ]
    while restless := oscillating(Room(["".join(row) for row in cells])):
        seats = list(positions(restless))
        for seat in rng.sample(seats, len(seats) // 50 + 1):
            y, x = divmod(seat, width + 1)
            cells[y][x] = "."
    return "\n".join("".join(row) for row in cells)


def density(aisle_across: bool, aisle_down: bool) -> float:
    """La probabilidad de que una casilla tenga asiento."""
    return 0.33 if aisle_across or aisle_down else 0.97


def aisles(rng: Random, length: int) -> set[int]:
    """Las filas, o las columnas, que son pasillo."""
    found, position = set(), 0
    while (position := position + rng.randint(5, 10)) < length:
        found.add(position)
    return found


def oscillating(room: Room) -> Board:
    """Los asientos que no paran de cambiar en alguna de las dos partes."""
    for sight, tolerance in (nearby, 4), (distant, 5):
        states = rounds(room, sight(room), tolerance)
        before, last = deque(states, 2)
        if before != last:
            return before ^ last
    return 0
