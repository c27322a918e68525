"""Salas pequeñas, con asientos en los bordes y suelo por el que mirar."""

from itertools import pairwise
from random import Random

from pasoapaso.y2020.day11.solution import Room, Sight, distant, nearby, rounds

SHORTEST_SIDE = 4


def fair(room: Room, text: str) -> bool:
    """Vacía, casi cuadrada y sin un tramo de suelo que la cruce.

    En las dos partes se levanta alguien, y la cuenta de ocupados solo se
    repite cuando la sala se ha calmado.
    """
    short, long = sorted([len(room.rows), len(room.rows[0])])
    columns = map("".join, zip(*room.rows, strict=True))
    return (
        short >= SHORTEST_SIDE
        and long - short <= 2 + short // 8
        and "#" not in text
        and text == "\n".join(room.rows)
        and all("." * (short - 1) not in row for row in [*room.rows, *columns])
        and _calms_down(room, nearby(room), 4)
        and _calms_down(room, distant(room), 5)
    )


def _calms_down(room: Room, sight: Sight, tolerance: int) -> bool:
    *states, last = rounds(room, sight, tolerance)
    counts = [state.bit_count() for state in states]
    return (
        len(states) > 2
        and last == states[-1]
        and all(before != after for before, after in pairwise(counts))
    )


def invent(rng: Random, level: int) -> str:
    """Cuadrada, más alta o más ancha; casi llena o con mucho suelo."""
    side = SHORTEST_SIDE + level * level // 8
    height, width = (side + rng.choice([0, 0, 1, 2]) for _ in range(2))
    while True:
        seats = rng.uniform(0.55, 0.9)
        rows = [
            "".join(rng.choices("L.", [seats, 1 - seats], k=width))
            for _ in range(height)
        ]
        if fair(Room(rows), text := "\n".join(rows)):
            return text
