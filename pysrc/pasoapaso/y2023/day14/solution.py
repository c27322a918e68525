"""Las bolas son un entero, y ruedan todas a la vez, a saltos menguantes.

Como son iguales, da lo mismo que una adelante a otra: inclinar es ordenar cada
tramo, y lo hacemos con el método de Shell.
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from pasoapaso import parsing
from pasoapaso.bits import Board, pack
from pasoapaso.limits import PATIENCE, Meter
from pasoapaso.states import last


class Dish(NamedTuple):
    """La plataforma. Cada fila ocupa `stride` bits: el último es un tope."""

    balls: Board
    floor: Board  # Todo lo que no es un tope, tenga bola o no.
    stride: int
    height: int


def parse(text: str) -> Dish:
    """La plataforma, si el texto es un rectángulo de bolas, topes y huecos."""
    rows = parsing.grid(parsing.lines(text), ".#O")
    cells = "#".join(rows)
    return Dish(
        pack(cells, "O"), pack(cells, "O."), len(rows[0]) + 1, len(rows)
    )


# Un salto: cuántos bits mide, y las casillas que tienen otra a esa distancia,
# más adelante en el texto, sin ningún tope en medio.
Leap = tuple[int, Board]


def leaps(dish: Dish, step: int) -> list[Leap]:
    """Saltos de …, 9, 3 y 1 casillas. Cada casilla son `step` bits."""
    found, clear = [], dish.floor & dish.floor >> step
    while clear:
        found.append((step, clear))
        clear &= clear >> step & clear >> (2 * step)
        step *= 3
    return found[::-1]


def roll(balls: Board, jumps: Sequence[Leap], onward: bool) -> Iterator[Board]:
    """Cada momento, al rodar hacia el principio del texto o hacia el final."""
    yield balls
    for size, clear in jumps:
        while True:
            ahead = balls >> size
            pairs = (balls ^ ahead) & clear & (balls if onward else ahead)
            if not pairs:
                break
            balls ^= pairs | pairs << size
            yield balls


def spun(dish: Dish) -> Iterator[Board]:
    """Las bolas al empezar, y tras cada vuelta."""
    down, across = leaps(dish, dish.stride), leaps(dish, 1)
    balls = dish.balls
    while True:
        yield balls
        for onward in False, True:
            balls = last(roll(balls, down, onward))
            balls = last(roll(balls, across, onward))


def metered(dish: Dish) -> Iterator[Board]:
    """Las mismas vueltas, mientras quepan en el tiempo y en la memoria."""
    each = 100 + dish.stride * dish.height // 10
    meter = Meter(
        "la plataforma lleva muchísimas vueltas sin repetirse, y preferimos no "
        "adivinar. Prueba con una más pequeña, o baja «spins».",
        budget=PATIENCE,
        usual=min(200 * each, PATIENCE),
    )
    return meter.watch(spun(dish), each)


class Orbit(NamedTuple):
    """Los estados distintos, por orden. Tras el último vuelve el de `start`."""

    states: list[Board]
    start: int

    @property
    def period(self) -> int:
        """Las vueltas que dura el ciclo: 0 si no ha llegado a cerrarse."""
        return len(self.states) - self.start

    def like(self, spins: int) -> int:
        """La primera vuelta que deja las bolas igual que esa."""
        if spins < self.start:
            return spins
        return self.start + (spins - self.start) % self.period


def orbit(states: Iterable[Board], spins: int) -> Orbit:
    """Hasta que un estado se repite entero, o hasta la vuelta `spins`."""
    seen: dict[Board, int] = {}
    for done, balls in enumerate(states):
        if (start := seen.setdefault(balls, done)) < done:
            return Orbit(list(seen), start)
        if done == spins:
            break
    return Orbit(list(seen), len(seen))


def load(dish: Dish, balls: Board) -> int:
    """La carga sobre el lado norte."""
    digits = f"{balls:0{dish.stride * dish.height}b}"  # De sur a norte.
    return sum(
        (row + 1) * digits.count("1", at, at + dish.stride)
        for row, at in enumerate(range(0, len(digits), dish.stride))
    )


def part1(dish: Dish) -> int:
    """La carga tras inclinar hacia el norte."""
    return load(dish, last(roll(dish.balls, leaps(dish, dish.stride), False)))


def part2(dish: Dish, *, spins: int = 1_000_000_000) -> int:
    """La carga tras todas las vueltas."""
    found = orbit(metered(dish), spins)
    return load(dish, found.states[found.like(spins)])
