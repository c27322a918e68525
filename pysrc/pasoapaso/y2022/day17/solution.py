"""La torre es un entero, con un byte por fila, y el ciclo se demuestra.

Si las filas que han tocado las rocas desde una foto vuelven a estar como en
ella, y tocan la misma roca y el mismo chorro, todo se repetirá sin fin.
"""

from collections.abc import Iterable, Iterator
from itertools import cycle, islice
from typing import NamedTuple

from pasoapaso import parsing
from pasoapaso.bits import Board
from pasoapaso.limits import PATIENCE, Meter
from pasoapaso.states import last
from pasoapaso.y2022.day17.program import SHAPES

Jets = str


def parse(text: str) -> Jets:
    """Los chorros, si el texto es una línea de «<» y «>»."""
    return parsing.single(parsing.lines(text), "los chorros").only("<>")


# En cada byte, el bit 0 es la pared, y los otros siete, las columnas.
WALLS = 0x01_01_01_01_01
ROCKS = [sum(1 << (8 * y + x + 3) for x, y in shape) for shape in SHAPES]


class Landing(NamedTuple):
    """Cómo queda todo al posarse una roca."""

    tower: Board = 0b11111110  # Su primer byte es el suelo.
    height: int = 0
    used: int = 0  # Los chorros gastados hasta ahora.
    rock: Board = 0
    row: int = 0  # La más baja de la roca, y el byte en el que se apoya.


def drops(jets: Jets) -> Iterator[Landing]:
    """Las rocas, una tras otra y sin fin."""
    gusts, (tower, height, used, *_) = cycle(jets), Landing()
    for rock in cycle(ROCKS):
        row, around = height + 3, WALLS
        for gust in gusts:
            pushed = rock << 1 if gust == ">" else rock >> 1
            if not pushed & around:
                rock = pushed
            around = tower >> (8 * row) | WALLS
            if rock & around:
                break
            row -= 1
        tower |= rock << (8 * row + 8)
        used += height + 4 - row
        height = (tower.bit_length() - 1) // 8
        yield Landing(tower, height, used, rock, row)


def metered(jets: Jets, refusal: str, budget: int) -> Iterator[Landing]:
    """Las mismas rocas. Cuestan más si caen mucho o la torre es alta."""
    meter = Meter(refusal, budget=budget, usual=min(budget, 30 * len(jets)))
    used = 0
    for landing in drops(jets):
        fallen, used = landing.used - used, landing.used
        meter.spend(fallen + fallen * fallen // 1000 + landing.height // 1000)
        yield landing


def first_rocks(jets: Jets, rocks: int) -> Iterator[Landing]:
    """Solo las primeras."""
    refusal = "las rocas caen por un pozo cada vez más hondo: baja «rocks»."
    return islice(metered(jets, refusal, PATIENCE // 2), rocks)


def until_hopeless(jets: Jets) -> Iterator[Landing]:
    """Muchas más de las que hacen falta para dar con un ciclo corriente."""
    refusal = (
        "con estos chorros no logramos demostrar que la torre se repita, y "
        "preferimos no adivinar. Puede que el ciclo sea larguísimo, o que las "
        "rocas se cuelen por un pozo cada vez más hondo."
    )
    return metered(jets, refusal, min(200_000 + 200 * len(jets), PATIENCE))


class Check(NamedTuple):
    """El presente, frente a la última foto."""

    landing: Landing
    start: int  # Las rocas que había en la foto.
    depth: int  # Cuántas de sus filas han influido en algo desde entonces.
    same_turn: bool  # Si tocan la misma roca y el mismo chorro.


def search(landings: Iterable[Landing], length: int) -> Iterator[Check]:
    """Una comparación por roca. La última es la que demuestra el ciclo."""
    start, photo, depth = 0, Landing(), 0
    for n, now in enumerate(landings, 1):
        depth = max(depth, photo.height - now.row + 1)
        same_turn = (n - start) % 5 == (now.used - photo.used) % length == 0
        yield Check(now, start, depth, same_turn)
        if same_turn and summit(now, depth) == summit(photo, depth):
            return
        if n >= 2 * start:
            start, photo, depth = n, now, 0


def summit(landing: Landing, depth: int) -> Board:
    """Las `depth` filas de arriba."""
    return landing.tower >> (8 * (landing.height + 1 - depth))


class Cycle(NamedTuple):
    """Las alturas hasta cerrar una vuelta, que empezó tras `start` rocas."""

    heights: list[int]
    start: int

    @property
    def period(self) -> int:
        """Las rocas de una vuelta."""
        return len(self.heights) - 1 - self.start

    @property
    def growth(self) -> int:
        """Las filas que añade."""
        return self.heights[-1] - self.heights[self.start]

    def laps(self, rocks: int) -> int:
        """Las vueltas enteras que nos podemos saltar."""
        return max(0, (rocks - self.start) // self.period)

    def height(self, rocks: int) -> int:
        """La altura tras cualquier cantidad de rocas."""
        laps = self.laps(rocks)
        return self.heights[rocks - laps * self.period] + laps * self.growth


def part1(jets: Jets, *, rocks: int = 2022) -> int:
    """La altura, dejando caer todas las rocas."""
    return last(first_rocks(jets, rocks)).height


def part2(jets: Jets, *, total: int = 10**12) -> int:
    """La altura, saltándose las vueltas repetidas."""
    heights = [0]
    for check in search(until_hopeless(jets), len(jets)):
        heights.append(check.landing.height)
    return Cycle(heights, check.start).height(total)
