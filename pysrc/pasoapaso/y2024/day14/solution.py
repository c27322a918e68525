"""Las columnas se repiten con un periodo, y las filas, con otro.

El dibujo está donde las dos se aprietan a la vez. Eso solo señala un candidato:
antes de darlo por bueno, miramos si en ese segundo hay algo macizo.
"""

from collections import Counter
from collections.abc import Iterator
from itertools import product
from math import hypot, prod
from operator import add
from typing import NamedTuple

from pasoapaso import caveats, parsing
from pasoapaso.errors import InputError, NoSolution
from pasoapaso.spanish import number

Cell = tuple[int, int]
Robot = tuple[int, ...]  # Su posición y su velocidad: x, y, vx, vy.

ROBOT = r"p=(\d{1,9}),(\d{1,9})[ \t]+v=(-?\d{1,9}),(-?\d{1,9})"
EXAMPLE_WIDTH, EXAMPLE_HEIGHT = 11, 7


class Room(NamedTuple):
    """Los robots, en una sala en la que caben."""

    robots: list[Robot]
    width: int
    height: int

    def at(self, second: int) -> list[Cell]:
        """La casilla de cada robot en ese segundo."""
        robots, width, height = self
        return [
            ((x + vx * second) % width, (y + vy * second) % height)
            for x, y, vx, vy in robots
        ]

    def quadrant(self, cell: Cell) -> int | None:
        """De 0 a 3, en orden de lectura. La cruz central no es de ninguno."""
        right, below = (
            2 * cell[0] + 1 - self.width,
            2 * cell[1] + 1 - self.height,
        )
        return (right > 0) + 2 * (below > 0) if right and below else None

    def crowds(self, second: int) -> list[int]:
        """Cuántos robots hay en cada cuadrante."""
        found = Counter(map(self.quadrant, self.at(second)))
        return [found[quadrant] for quadrant in range(4)]


def parse(text: str) -> list[Robot]:
    """Los robots, uno por línea."""
    expected = "un robot como «p=3,8 v=-5,2»"
    lines = parsing.lines(text)
    return [tuple(map(int, line.fields(ROBOT, expected))) for line in lines]


def housed(robots: list[Robot], width: int, height: int) -> Room:
    """La sala. Sus medidas no vienen en el texto, y pueden estar mal."""
    for line, (x, y, _, _) in enumerate(robots, 1):
        if x >= width or y >= height:
            raise InputError(
                f"el robot empieza en ({x}, {y}), fuera de una sala de {width} "
                f"× {height}. Revisa el ancho («width») y el alto («height»).",
                line,
            )
    if (width, height) == (101, 103) and _fit_the_example(robots):
        caveats.warn(
            "Todos los robots empiezan en un rincón de la sala. Si es el "
            f"ejemplo del enunciado, pon el ancho («width») a {EXAMPLE_WIDTH} "
            f"y el alto («height») a {EXAMPLE_HEIGHT}."
        )
    return Room(robots, width, height)


def _fit_the_example(robots: list[Robot]) -> bool:
    return all(x < EXAMPLE_WIDTH and y < EXAMPLE_HEIGHT for x, y, *_ in robots)


def lap(starts: list[int], speeds: list[int], size: int) -> Iterator[bytes]:
    """Un eje, segundo a segundo hasta que se repite, con un byte por robot."""
    wrap = bytes(value % size for value in range(256))
    step = int.from_bytes(bytes(speed % size for speed in speeds))
    places = bytes(starts)
    for _ in range(size):
        yield places
        moved = int.from_bytes(places) + step
        places = moved.to_bytes(len(places)).translate(wrap)


def spread(places: bytes) -> int:
    """La varianza por el cuadrado del número de robots, que es un entero."""
    return len(places) * round(hypot(*places) ** 2) - sum(places) ** 2


def spreads(room: Room) -> tuple[list[int], list[int]]:
    """La dispersión de cada eje, en cada segundo de su primera vuelta."""
    xs, ys, vxs, vys = map(list, zip(*room.robots, strict=True))
    across, down = lap(xs, vxs, room.width), lap(ys, vys, room.height)
    return list(map(spread, across)), list(map(spread, down))


def tightest(across: list[int], down: list[int]) -> int:
    """El primer segundo en que las dos dispersiones suman menos."""
    totals = list(map(add, across * len(down), down * len(across)))
    return totals.index(min(totals))


def is_picture(cells: list[Cell]) -> bool:
    """Si los robots llenan algún cuadrado de 3 × 3."""
    taken = set(cells)
    return any(
        taken.issuperset(product(range(x, x + 3), range(y, y + 3)))
        for x, y in taken
    )


def confirmed(room: Room, second: int) -> int:
    """Ese segundo, si de verdad tiene un dibujo."""
    if is_picture(room.at(second)):
        return second
    reason = (
        f"No vemos ningún dibujo. En una sala de {room.width} × {room.height}, "
        f"los robots nunca están más juntos que en el segundo {number(second)},"
        " y ni entonces llenan un cuadrado de 3 × 3."
    )
    if _fit_the_example(room.robots):
        reason += " El ejemplo del enunciado solo sirve para la parte 1."
    raise NoSolution(reason)


def part1(
    robots: list[Robot],
    *,
    width: int = 101,
    height: int = 103,
    seconds: int = 100,
) -> int:
    """El producto de los robots que acaban en cada cuadrante."""
    return prod(housed(robots, width, height).crowds(seconds))


def part2(robots: list[Robot], *, width: int = 101, height: int = 103) -> int:
    """El primer segundo en que forman el dibujo."""
    room = housed(robots, width, height)
    return confirmed(room, tightest(*spreads(room)))
