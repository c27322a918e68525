"""Cinco enteros: uno por cada viento, y otro con dónde podríamos estar.

Un minuto son unos cuantos desplazamientos de bits, haya las ventiscas que haya.
"""

from collections.abc import Iterator
from math import lcm
from typing import NamedTuple

from pasoapaso import caveats, parsing
from pasoapaso.bits import Board, pack
from pasoapaso.errors import InputError, NoSolution
from pasoapaso.limits import PATIENCE, Meter
from pasoapaso.spanish import count
from pasoapaso.states import last

Winds = tuple[Board, Board, Board, Board]  # Las ventiscas «>», «<», «v» y «^».


class Valley(NamedTuple):
    """Un bit por casilla del mapa, muros incluidos, fila tras fila."""

    width: int  # Del interior, como `height`.
    height: int
    inside: Board
    entrance: Board
    exit: Board
    winds: Winds  # En el minuto 0.

    @property
    def stride(self) -> int:
        return self.width + 2


def parse(text: str) -> Valley:
    """El valle, si está cercado y tiene sus dos puertas en las esquinas."""
    block = parsing.lines(text)
    rows = parsing.grid(block, "#.><v^")
    width, height = len(rows[0]) - 2, len(rows) - 2
    if min(width, height) < 1:
        raise InputError(
            "con sus muros, un valle mide al menos 3 × 3. ¿Se ha cortado el "
            "mapa al copiarlo?"
        )
    top = "#." + "#" * width
    for line, wall, door in (
        (block[0], top, "la entrada en la segunda casilla"),
        (block[-1], top[::-1], "la salida en la penúltima casilla"),
    ):
        if line.text != wall:
            raise line.error(
                f"esperaba un muro de «#», con {door}. ¿Se ha cortado el mapa "
                "al copiarlo?"
            )
    for line in block[1:-1]:
        if line.text.count("#") != 2 or line.text[0] + line.text[-1] != "##":
            raise line.error(
                "cada fila del valle lleva un «#» en cada punta, y ninguno más."
            )
    cells = "".join(rows)
    entrance, exit = 1 << 1, 1 << len(cells) - 2
    right, left, down, up = (pack(cells, arrow) for arrow in "><v^")
    inside = pack(cells, ".><v^") ^ entrance ^ exit
    return Valley(
        width, height, inside, entrance, exit, (right, left, down, up)
    )


def blow(valley: Valley, winds: Winds) -> Winds:
    """Las ventiscas, un minuto después."""
    right, left, down, up = winds
    inside, stride = valley.inside, valley.stride
    across, along = valley.width, valley.height * stride
    right, left, down, up = right << 1, left >> 1, down << stride, up >> stride
    return (
        (right | (right & ~inside) >> across) & inside,
        (left | (left & ~inside) << across) & inside,
        (down | (down & ~inside) >> along) & inside,
        (up | (up & ~inside) << along) & inside,
    )


def spread(cloud: Board, stride: int) -> Board:
    """Esas casillas y sus vecinas."""
    return cloud | cloud << 1 | cloud >> 1 | cloud << stride | cloud >> stride


Moment = tuple[Winds, Board]  # Las ventiscas, y dónde podríamos estar.


def minutes(valley: Valley, winds: Winds, cloud: Board) -> Iterator[Moment]:
    """Todos los minutos que siguen."""
    ground = valley.inside | valley.entrance | valley.exit
    while True:
        right, left, down, up = winds = blow(valley, winds)
        clear = ground ^ (right | left | down | up)
        cloud = spread(cloud, valley.stride) & clear
        yield winds, cloud


def crossing(
    valley: Valley, winds: Winds, start: Board, goal: Board
) -> Iterator[Moment]:
    """Los minutos de una travesía, hasta que llega o se ve que no llegará."""
    period, before = lcm(valley.width, valley.height), start
    for elapsed, (now, cloud) in enumerate(minutes(valley, winds, start), 1):
        yield now, cloud
        if cloud & goal:
            return
        if elapsed % period == 0:
            if cloud == before:
                way = "la salida" if goal == valley.exit else "la entrada"
                raise NoSolution(
                    f"No hay forma de cruzar hasta {way}: cada "
                    f"{count(period, 'minuto')} se repiten las ventiscas, y "
                    "también los sitios a los que se llega."
                )
            before = cloud


def journey(valley: Valley, legs: int) -> Iterator[Moment]:
    """Desde el minuto 0, esas travesías: de ida, de vuelta, de ida…"""
    _check_doors(valley)
    each = 20 + valley.stride * (valley.height + 2) // 150
    meter = Meter(
        "el viaje dura demasiados minutos para un valle tan grande, y ahí lo "
        "dejamos.",
        budget=2 * PATIENCE,
        usual=2 * legs * (valley.width + valley.height) * each,
    )
    winds, start, goal = valley.winds, valley.entrance, valley.exit
    yield winds, start
    for _ in range(legs):
        for moment in meter.watch(crossing(valley, winds, start, goal), each):
            yield moment
        winds, start, goal = moment[0], goal, start


def is_drafty(valley: Valley) -> bool:
    """Si alguna ventisca vertical va por la columna de una puerta."""
    row = "." + "#" + "." * valley.width
    columns = pack(row * (valley.height + 2), "#")
    columns |= columns << valley.width - 1
    return bool(columns & (valley.winds[2] | valley.winds[3]))


def _check_doors(valley: Valley) -> None:
    if is_drafty(valley):
        caveats.warn(
            "Hay una ventisca vertical en la columna de una puerta, cosa que "
            "no pasa en el puzle. Suponemos que da la vuelta sin salirse."
        )


def part1(valley: Valley) -> int:
    """Los minutos de la travesía más corta."""
    return last(enumerate(journey(valley, 1)))[0]


def part2(valley: Valley) -> int:
    """Los minutos de ir, volver e ir otra vez."""
    return last(enumerate(journey(valley, 3)))[0]
