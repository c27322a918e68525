"""Los bytes, vistos como dos barreras que crecen desde bordes opuestos."""

from collections import deque
from itertools import product
from typing import NamedTuple

from pasoapaso.scenes.maps import Place
from pasoapaso.y2024.day18.solution import Drops

UPPER, LOWER = range(2)  # Arriba o a la derecha; abajo o a la izquierda.


class Tie(NamedTuple):
    """Cómo queda un byte unido a un borde."""

    border: int
    when: int  # Cuántos bytes han caído entonces.
    through: Place | None  # El anterior de la cadena, si no toca el borde.


def around(place: Place) -> list[Place]:
    """Las casillas que la tocan, aunque sea por una esquina, y ella misma."""
    x, y = place
    return list(product(range(x - 1, x + 2), range(y - 1, y + 2)))


def anchors(
    ties: dict[Place, Tie], place: Place, side: int
) -> dict[int, Place | None]:
    """Con qué barreras linda una casilla, y por qué byte de cada una."""
    found: dict[int, Place | None] = {
        ties[other].border: other for other in around(place) if other in ties
    }
    x, y = place
    if y == 0 or x == side - 1:
        found[UPPER] = None
    if x == 0 or y == side - 1:
        found[LOWER] = None
    return found


def grow(drops: Drops, side: int) -> dict[Place, Tie]:
    """Los bytes que llegan a unirse a un borde. No deben cortar la ruta."""
    ties: dict[Place, Tie] = {}
    loose: set[Place] = set()
    for when, drop in enumerate(drops, 1):
        if drop in ties:
            continue
        if not (found := anchors(ties, drop, side)):
            loose.add(drop)
            continue
        ((border, through),) = found.items()
        ties[drop], queue = Tie(border, when, through), deque([drop])
        while queue:
            for other in around(place := queue.popleft()):
                if other in loose:
                    loose.remove(other)
                    ties[other] = Tie(border, when, place)
                    queue.append(other)
    return ties


def chain(ties: dict[Place, Tie], place: Place | None) -> list[Place]:
    """Los bytes que van de ese a su borde."""
    links = []
    while place is not None:
        links.append(place)
        place = ties[place].through
    return links
