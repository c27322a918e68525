"""Para gastar mil parejas sin unirlo todo: un enjambre y unos satélites."""

from itertools import product
from random import Random

from pasoapaso.y2025.day08.nearness import closest
from pasoapaso.y2025.day08.program import Box
from pasoapaso.y2025.day08.solution import apart, connect

PAIRS = 1000
ALONE = (2,)  # A la parte 2 le sobra con unas pocas cajas.
SWARM = 45  # Entre ellas hay 990 parejas.
SIDE = 1000
CORNERS = [*product((0, 4 * SIDE), repeat=3)][1:]
# Suman 9 o 10 parejas: la número 1000, o la siguiente, une dos circuitos.
SATELLITES = [(4, 3, 1), (4, 3, 2), (5, 1, 1), (3, 3, 3), (4, 2, 2, 2)]


def fair(boxes: list[Box], text: str) -> bool:
    """Sin negativos, y sin dos distancias iguales entre las que se usan."""
    if text != _as_text(boxes) or "-" in text or len(boxes) < 4:
        return False
    circuits, before = apart(boxes), 0
    for rank, pair in enumerate(closest(boxes, PAIRS)):
        if pair[0] == before:
            return False
        if rank >= PAIRS and len(circuits[pair[1]]) == len(boxes):
            break
        before = pair[0]
        next(connect(circuits, [pair]), None)
    return True


def invent(rng: Random, level: int) -> str:
    """Con el corte de las mil parejas en un sitio delicado, o en cualquiera."""
    sizes = list(rng.choice(SATELLITES))
    if level > 6:
        sizes = [rng.randint(1, 5) for _ in range(3)]
    corners = [(0, 0, 0), *rng.sample(CORNERS, len(sizes))]
    boxes: list[Box] = []
    squares = {0}
    for corner, size in zip(
        corners, [SWARM + (level > 6), *sizes], strict=True
    ):
        goal = len(boxes) + size
        while len(boxes) < goal:
            box = tuple(start + rng.randrange(SIDE) for start in corner)
            fresh = {_square(box, other) for other in boxes}
            if len(fresh) == len(boxes) and squares.isdisjoint(fresh):
                boxes.append(box)
                squares |= fresh
    rng.shuffle(boxes)
    return _as_text(boxes)


def _square(a: Box, b: Box) -> int:
    return (a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2 + (a[2] - b[2]) ** 2


def _as_text(boxes: list[Box]) -> str:
    return "\n".join(",".join(map(str, box)) for box in boxes)
