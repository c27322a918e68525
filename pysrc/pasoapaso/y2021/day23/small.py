"""Las madrigueras de verdad ya son mínimas: solo cambia quién va dónde."""

from random import Random

from pasoapaso.y2021.day23.model import EMPTY_HALL, KINDS, Burrow, as_text

DEPTH = 2


def fair(burrow: Burrow, text: str) -> bool:
    """El pasillo vacío, dos por sala y nadie al fondo de la suya."""
    return (
        burrow.hall == EMPTY_HALL
        and len(burrow.rooms[0]) == DEPTH
        and not any(map(str.endswith, burrow.rooms, KINDS))
        and text == as_text(burrow)
    )


def invent(rng: Random, level: int) -> str:
    """Una cualquiera, sin esperar a ver si se puede ordenar."""
    while True:
        cells = "".join(rng.sample(KINDS * DEPTH, len(KINDS) * DEPTH))
        rooms = tuple(cells[at :: len(KINDS)] for at in range(len(KINDS)))
        burrow = Burrow(EMPTY_HALL, rooms)
        if fair(burrow, text := as_text(burrow)):
            return text
