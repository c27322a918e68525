"""Un borde es una huella: dice qué pieza va al lado, y en qué postura.

Se empieza por una esquina, que tiene dos bordes sin pareja, y cada hueco
busca su pieza en un índice. Si algún borde se repite se prueban todos los
montajes, y solo hay respuesta cuando todos dan la misma.
"""

from collections.abc import Iterable
from math import isqrt, prod

from pasoapaso import parsing
from pasoapaso.errors import InputError, NoSolution
from pasoapaso.spanish import count, number
from pasoapaso.y2020.day20.assembly import Mosaic, mosaics, stitch
from pasoapaso.y2020.day20.monsters import best_views
from pasoapaso.y2020.day20.pieces import Picture, Tiles


def parse(text: str) -> Tiles:
    """Las piezas, si son cuadradas, iguales y bastan para un cuadrado."""
    tiles: Tiles = {}
    size = 0
    for header, *rows in parsing.blocks(text):
        (digits,) = header.fields(r"tile (\d+):", "algo como «Tile 1234:»")
        if int(digits) in tiles:
            raise header.error(f"ya había una pieza {digits}.")
        tiles[int(digits)] = picture = read_picture(header, rows)
        size = size or len(picture)
        if len(picture) != size:
            raise header.error(
                f"esta pieza mide {len(picture)} de lado, y la primera, {size}."
            )
    if len(tiles) < 4 or isqrt(len(tiles)) ** 2 != len(tiles):
        raise InputError(
            f"hay {count(len(tiles), 'pieza')}, y un cuadrado con cuatro "
            "esquinas pide 4, 9, 16… ¿Se ha cortado la entrada al copiarla?"
        )
    return tiles


def read_picture(header: parsing.Line, rows: parsing.Block) -> Picture:
    """El dibujo de una pieza: un cuadrado con algo dentro de sus bordes."""
    for row in rows:
        if row.text.startswith("tile"):
            raise row.error("falta una línea en blanco antes de esta pieza.")
    picture = tuple(parsing.grid(rows, ".#")) if rows else ()
    width = len(picture[0]) if picture else 0
    if len(picture) != width or width < 3:
        raise header.error(
            f"esta pieza tiene {count(len(picture), 'fila')} y "
            f"{count(width, 'columna')}: debe ser cuadrada, de 3 o más de "
            "lado. ¿Se ha cortado al copiarla?"
        )
    return picture


def corners(mosaic: Mosaic) -> list[int]:
    """Los números de las piezas de las cuatro esquinas."""
    side = isqrt(len(mosaic))
    return [mosaic[at].number for at in (0, side - 1, -side, -1)]


def agreed(answers: Iterable[int], doubt: str) -> int:
    """La respuesta, si todas las posibles son la misma."""
    remaining = iter(answers)
    first = next(remaining)
    for other in remaining:
        if other != first:
            raise NoSolution(
                f"No hay una sola respuesta: sale {number(first)} o "
                f"{number(other)}, según {doubt}."
            )
    return first


def roughness(mosaic: Mosaic) -> int:
    """Los «#» que no son de ningún monstruo, con la imagen bien puesta."""
    answers = (view.roughness for view in best_views(stitch(mosaic)))
    return agreed(answers, "cómo se mire: dos posturas empatan a monstruos")


AMBIGUOUS = "cómo se monten las piezas, que encajan de varias maneras"


def part1(tiles: Tiles) -> int:
    """El producto de los números de las esquinas."""
    return agreed(map(prod, map(corners, mosaics(tiles))), AMBIGUOUS)


def part2(tiles: Tiles) -> int:
    """El oleaje: los «#» de la imagen que no son de ningún monstruo."""
    return agreed(map(roughness, mosaics(tiles)), AMBIGUOUS)
