"""Pocas llaves, que entran justas o chocan por una sola casilla."""

from random import Random

from pasoapaso.y2024.day25.generate import shuffled
from pasoapaso.y2024.day25.solution import ROOM, WIDTH, Heights, Pieces


def fair(pieces: Pieces, text: str) -> bool:
    """Hay cerraduras y llaves, y ninguna se repite."""
    drawings = text.split("\n\n")
    return (
        all(pieces)
        and len(set(drawings)) == sum(map(len, pieces))
        and all(len(drawing) == 41 for drawing in drawings)
    )


def invent(rng: Random, level: int) -> str:
    """Cada llave está hecha a la medida de una cerradura, y luego retocada."""
    amount = 1 + level // 2
    locks = [rng.choices(range(ROOM + 1), k=WIDTH) for _ in range(amount)]
    keys = [_cut(rng, rng.choice(locks)) for _ in range(amount + level % 2)]
    return shuffled(rng, locks, keys)


def _cut(rng: Random, lock: Heights) -> Heights:
    key = [max(ROOM - pin - rng.choice([0, 0, 1, 3]), 0) for pin in lock]
    if rng.random() < 0.5:
        x = rng.choice([0, WIDTH - 1, rng.randrange(WIDTH)])
        key[x] = min(ROOM - lock[x] + 1, ROOM)
    return key
