"""Cada sentido de la marcha es un entero, con un bit por casilla.

Desplazar las casillas ocupadas dice quién tiene a alguien delante, y desplazar
a los demás los hace avanzar a todos a la vez.
"""

from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

from pasoapaso import parsing
from pasoapaso.bits import Board, pack
from pasoapaso.errors import NoSolution
from pasoapaso.limits import Meter
from pasoapaso.spanish import number

City = list[str]  # Las filas del mapa.
Traffic = tuple[Board, Board]  # Los que van al este y los que van al sur.


def parse(text: str) -> City:
    """El mapa, si el texto es un rectángulo de huecos y flechas."""
    return parsing.grid(parsing.lines(text), ".>v")


class Way(NamedTuple):
    """Un sentido de la marcha, medido en bits."""

    step: int  # De una casilla a la siguiente.
    lap: int  # De la primera casilla de una calle a la última.
    first: Board  # La primera casilla de cada calle.
    last: Board


def ways(city: City) -> tuple[Way, Way]:
    """Hacia el este, las calles son las filas; hacia el sur, las columnas."""
    width, height = len(city[0]), len(city)
    left, top = pack("#".ljust(width) * height, "#"), (1 << width) - 1
    across, down = width - 1, width * (height - 1)
    return (
        Way(1, across, left, left << across),
        Way(width, down, top, top << down),
    )


def start(city: City) -> Traffic:
    """Los coches, donde los pone el mapa."""
    cells = "".join(city)
    return pack(cells, ">"), pack(cells, "v")


def forward(board: Board, way: Way) -> Board:
    """Todo, una casilla más adelante. Lo que se sale vuelve al principio."""
    leaving = board & way.last
    return (board ^ leaving) << way.step | leaving >> way.lap


def backward(board: Board, way: Way) -> Board:
    """Todo, una casilla más atrás. Lo que se sale vuelve al final."""
    leaving = board & way.first
    return (board ^ leaving) >> way.step | leaving << way.lap


def advance(cars: Board, others: Board, way: Way) -> Board:
    """Dónde quedan esos coches cuando avanzan los que tienen hueco."""
    stuck = cars & backward(cars | others, way)
    return stuck | forward(cars ^ stuck, way)


def step(traffic: Traffic, eastward: Way, southward: Way) -> Traffic:
    """Un paso entero: los del sur ya ven movidos a los del este."""
    east, south = traffic
    east = advance(east, south, eastward)
    return east, advance(south, east, southward)


def flow(city: City) -> Iterator[Traffic]:
    """El tráfico antes de cada paso, hasta el paso en que nadie se mueve."""
    eastward, southward = ways(city)
    traffic = snapshot = start(city)
    for done in count(1):
        yield traffic
        before, traffic = traffic, step(traffic, eastward, southward)
        if traffic == before:
            return
        if traffic == snapshot:
            raise NoSolution(
                f"Nunca se paran todos: el paso {number(done)} deja un mapa "
                "que ya habíamos visto, y desde ahí todo se repite."
            )
        if done.bit_count() == 1:  # En los pasos 1, 2, 4, 8…
            snapshot = traffic


def patience(city: City) -> int:
    """Cuántos pasos esperamos: casi noventa mil con un mapa real."""
    return 2 * 10**9 // (len(city) * len(city[0]) + 4000)


def history(city: City) -> Iterator[Traffic]:
    """Lo mismo que `flow`, hasta que se nos acaba la paciencia."""
    return Meter(
        f"tras {number(patience(city))} pasos, el mapa ni se ha parado ni lo "
        "hemos visto repetirse, y ahí lo dejamos. Con tantos huecos, puede que "
        "no se pare nunca.",
        budget=patience(city),
    ).watch(flow(city))


def part1(city: City) -> int:
    """El número del primer paso en que nadie se mueve."""
    return sum(1 for _ in history(city))
