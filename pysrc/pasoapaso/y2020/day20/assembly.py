"""El montaje: cada hueco pregunta a un índice qué piezas caben en él."""

from collections import defaultdict
from collections.abc import Iterator
from math import isqrt
from typing import NamedTuple

from pasoapaso.errors import NoSolution
from pasoapaso.limits import Meter
from pasoapaso.y2020.day20.pieces import (
    Picture,
    Tiles,
    edges,
    find_owners,
    is_top_left,
    orientations,
)

SPARE_TRIES = 300_000  # Lo que dejamos tantear si los bordes se repiten.


class Piece(NamedTuple):
    """Una pieza en una de sus posturas."""

    number: int
    turn: int  # Su lugar en `orientations`.
    picture: Picture


Mosaic = list[Piece]  # Las piezas colocadas, en orden de lectura.
Gap = tuple[str, str]  # Los bordes que pide un hueco: izquierda y arriba.
ANY = ""  # Por ese lado no hay vecina: vale cualquier borde.


def every_piece(tiles: Tiles) -> list[Piece]:
    """Cada pieza en cada postura, sin repetir las de una pieza simétrica."""
    return [
        Piece(number, poses.index(picture), picture)
        for number, poses in zip(
            tiles, map(orientations, tiles.values()), strict=True
        )
        for picture in dict.fromkeys(poses)
    ]


def index(pieces: list[Piece]) -> dict[Gap, list[Piece]]:
    """Para cada hueco posible, las piezas que encajan en él."""
    fitting = defaultdict(list)
    for piece in pieces:
        top, _, _, left = edges(piece.picture)
        for gap in (left, top), (left, ANY), (ANY, top):
            fitting[gap].append(piece)
    return fitting


def next_gap(placed: Mosaic, side: int) -> Gap:
    """Lo que exigen a la próxima pieza la de su izquierda y la de arriba."""
    row, column = divmod(len(placed), side)
    return (
        edges(placed[-1].picture).right if column else ANY,
        edges(placed[-side].picture).bottom if row else ANY,
    )


def openings(tiles: Tiles, pieces: list[Piece]) -> list[Piece]:
    """Una esquina segura o, si no hay ninguna, todas las piezas."""
    owners = find_owners(tiles)
    # Voltear la primera solo daría el mismo mosaico, visto en un espejo.
    face_up = [piece for piece in pieces if piece.turn < 4]
    for piece in face_up:
        if is_top_left(piece.picture, owners):
            return [piece]
    return face_up


def attempts(tiles: Tiles) -> Iterator[Mosaic]:
    """El mosaico tras poner cada pieza, con vuelta atrás: es una sola lista."""
    side, pieces = isqrt(len(tiles)), every_piece(tiles)
    fitting = index(pieces)
    placed: Mosaic = []
    used: set[int] = set()
    # Por cada hueco abierto, las candidatas que quedan por probar.
    untried = [iter(openings(tiles, pieces))]
    while untried:
        if piece := next(
            (p for p in untried[-1] if p.number not in used), None
        ):
            placed.append(piece)
            used.add(piece.number)
            yield placed
            untried.append(iter(fitting.get(next_gap(placed, side), [])))
        else:
            untried.pop()
            if placed:
                used.remove(placed.pop().number)


def mosaics(tiles: Tiles) -> Iterator[Mosaic]:
    """Todos los montajes completos, o el motivo de que no haya ninguno."""
    cells = sum(len(picture) ** 2 for picture in tiles.values())
    # Cada intento puede descartar muchas candidatas, y cada montaje se rastrea.
    try_cost, mosaic_cost = 1 + len(tiles) // 20, 50 + cells // 10
    usual = len(tiles) * try_cost + mosaic_cost
    meter = Meter(
        "los bordes se repiten tanto que hay demasiados montajes que probar. "
        "En el puzle, ningún borde está en más de dos piezas.",
        budget=SPARE_TRIES + 2 * usual,
    )
    furthest = last = 0
    for placed in attempts(tiles):
        if len(placed) > furthest:
            furthest, last = len(placed), placed[-1].number
        meter.spend(mosaic_cost if len(placed) == len(tiles) else try_cost)
        if len(placed) == len(tiles):
            yield list(placed)
    if furthest < len(tiles):
        raise NoSolution(
            f"Las piezas no forman un cuadrado: el mejor intento coloca "
            f"{furthest} de {len(tiles)} y se atasca tras la {last}. "
            "¿Falta alguna, o ha cambiado un borde al copiarlas?"
        )


def stitch(mosaic: Mosaic) -> Picture:
    """La imagen que forman las piezas, una vez quitados sus bordes."""
    side, size = isqrt(len(mosaic)), len(mosaic[0].picture)
    return tuple(
        "".join(piece.picture[y][1:-1] for piece in mosaic[at : at + side])
        for at in range(0, len(mosaic), side)
        for y in range(1, size - 1)
    )
