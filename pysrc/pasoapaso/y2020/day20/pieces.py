"""Una pieza: sus ocho posturas, sus cuatro bordes y con quién los comparte."""

from collections import defaultdict
from typing import NamedTuple

Picture = tuple[str, ...]  # Un cuadrado de «.» y «#», fila a fila.
Tiles = dict[int, Picture]  # Cada pieza, por su número, tal como viene.


def rotate(picture: Picture) -> Picture:
    """Un cuarto de vuelta a la derecha: cada columna, subiendo, es una fila."""
    return tuple(map("".join, zip(*reversed(picture), strict=True)))


def orientations(picture: Picture) -> list[Picture]:
    """Los cuatro giros, y los mismos cuatro volteados de arriba abajo."""
    turns = [picture]
    for _ in range(3):
        turns.append(rotate(turns[-1]))
    return turns + [turned[::-1] for turned in turns]


class Edges(NamedTuple):
    """Los bordes, leídos de izquierda a derecha o de arriba abajo."""

    top: str
    right: str
    bottom: str
    left: str


def edges(picture: Picture) -> Edges:
    """La primera y la última fila; la primera y la última columna."""
    cells, n = "".join(picture), len(picture)
    return Edges(picture[0], cells[n - 1 :: n], picture[-1], cells[::n])


Owners = dict[str, set[int]]  # Qué piezas tienen cada borde.


def find_owners(tiles: Tiles) -> Owners:
    """Apunta cada borde dos veces: al derecho y al revés."""
    owners: Owners = defaultdict(set)
    for number, picture in tiles.items():
        for edge in edges(picture):
            owners[edge].add(number)
            owners[edge[::-1]].add(number)
    return owners


def is_top_left(picture: Picture, owners: Owners) -> bool:
    """Si nadie más tiene su borde de arriba ni el de su izquierda."""
    top, _, _, left = edges(picture)
    return len(owners[top]) == len(owners[left]) == 1
