"""La búsqueda de monstruos, en todas las posiciones a la vez."""

from functools import reduce
from operator import and_, or_
from typing import NamedTuple

from pasoapaso.bits import Board, pack
from pasoapaso.y2020.day20.pieces import Picture, orientations

# Columna y fila de sus quince casillas, dentro de una caja de 20 por 3.
MONSTER = [
    (18, 0),
    *[(x, 1) for x in (0, 5, 6, 11, 12, 17, 18, 19)],
    *[(x, 2) for x in (1, 4, 7, 10, 13, 16)],
]
LENGTH, HEIGHT = 20, 3


class Survey(NamedTuple):
    """Lo que se ve en la imagen puesta de una manera."""

    picture: Picture
    stride: int  # Los bits que ocupa cada fila en los tableros.
    monsters: Board  # Dónde empieza la caja de cada uno.
    roughness: int  # Los «#» que no son de ninguno.


def survey(picture: Picture) -> Survey:
    """Quince «y» encuentran los monstruos; quince «o» los pintan."""
    # Con este margen, ningún monstruo sale por un lado y entra por el otro.
    sea = pack(("." * LENGTH).join(picture), "#")
    stride = len(picture) + LENGTH
    offsets = [y * stride + x for x, y in MONSTER]
    monsters = reduce(and_, (sea >> offset for offset in offsets))
    bodies = reduce(or_, (monsters << offset for offset in offsets))
    return Survey(picture, stride, monsters, (sea & ~bodies).bit_count())


def best_views(picture: Picture) -> list[Survey]:
    """De las ocho posturas, las que más monstruos enseñan: lo normal es una."""
    views = [survey(turned) for turned in orientations(picture)]
    most = max(view.monsters.bit_count() for view in views)
    return [view for view in views if view.monsters.bit_count() == most]
