"""Lo que cuesta calmar una sala corriente."""

from pasoapaso.limits import afford
from pasoapaso.y2020.day11.solution import Room, effort


def part1(room: Room, *, tolerance: int) -> None:
    """Se paga por casilla y por ronda."""
    each, rounds = effort(room)
    work = f"Simular una sala de {len(room.rows)} × {len(room.rows[0])}"
    afford(work, operations=each * rounds)


part2 = part1
