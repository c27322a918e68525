"""La ola sobre el jardín y sus copias, y lo que aporta cada copia."""

from collections.abc import Iterator
from itertools import accumulate, islice
from operator import or_
from typing import NamedTuple

from pasoapaso.bits import Board, pack
from pasoapaso.limits import afford
from pasoapaso.scenes import Explanation, Grid, Key, Link, Mark, framed, paint
from pasoapaso.spanish import count, number
from pasoapaso.y2023.day21.model import Garden, layers
from pasoapaso.y2023.day21.solution import new_meter

GROUND = [Key("Sin alcanzar", "empty", "."), Key("Roca", "plain", "#")]
PARITY = [
    Key("Paridad contraria", "soft"),
    Key("Se puede acabar aquí", "strong", "O"),
]
PIECES = [Key("Copia par", "c1"), Key("Copia impar", "c2")]
RIM = Key("Cortada por el frente", "pending")


class Flood(NamedTuple):
    """Un jardín, quizá con copias, y lo alcanzado tras cada paso."""

    garden: Garden
    reached: list[Board]
    rocks: Board
    even: Board  # Las casillas a distancia par.

    def ends(self, steps: int) -> Board:
        """Dónde se puede acabar con esos pasos."""
        reached = self.reached[min(steps, len(self.reached) - 1)]
        return reached & ~self.even if steps % 2 else reached & self.even

    def grid(self, step: int, goal: int, odd_copies: Board = 0) -> Grid:
        """Lo alcanzado, según valga para `goal` o según su copia."""
        rows, x, y = garden = self.garden
        reached = self.reached[step]
        lit = reached & (odd_copies or self.ends(goal))
        boards = [self.rocks | reached, reached, lit]
        cells = paint(boards, garden.width, len(rows), garden.stride)
        legend = GROUND + (PIECES if odd_copies else PARITY)

        def why(x: int, y: int) -> Explanation:
            if rows[y][x] == "#":
                return Explanation("Es una roca.")
            bit = 1 << y * garden.stride + x
            if not reached & bit:
                return Explanation(f"No se llega con {count(step, 'paso')}.")
            distance = next(d for d, b in enumerate(self.reached) if b & bit)
            spare = goal - distance
            verdict = "es impar, y no vale" if spare % 2 else "es par, y vale"
            return Explanation(
                f"Está a {count(distance, 'paso')}. Para {number(goal)}, "
                f"lo que sobra es {number(spare)}: {verdict}."
            )

        return Grid(
            garden.width, cells, legend, marks=[framed(x, y)], explain=why
        )

    def as_text(self, steps: int) -> str:
        """El mapa, con una «O» donde se puede acabar."""
        ends = f"{self.ends(steps):b}"[::-1]
        text = "\n".join(self.garden.rows)
        marked = zip(text, ends.ljust(len(text), "0"), strict=True)
        return "".join("O" if bit == "1" else symbol for symbol, bit in marked)


def flood(garden: Garden, steps: int) -> Flood:
    """La ola hasta ese paso, o hasta que no quede adónde ir."""
    size, reached = garden.stride * len(garden.rows), []
    for board in accumulate(
        islice(layers(garden, new_meter()), steps + 1), or_
    ):
        reached.append(board)
        afford("Dibujar este jardín", memory=len(reached) * size // 7)
    even = _checkered(garden, 1, 1, garden.x + garden.y + 1)
    return Flood(garden, reached, garden.board("#"), even)


def odd_copies(plane: Garden, garden: Garden) -> Board:
    """Las copias que, en un ajedrez, no tendrían el color de la central."""
    return _checkered(plane, garden.width, len(garden.rows), 0)


def _checkered(plane: Garden, width: int, height: int, shift: int) -> Board:
    row = ("0" * width + "1" * width) * (plane.width // width + 2)
    starts = ((y // height + shift) % 2 * width for y in range(len(plane.rows)))
    return pack("|".join(row[at : at + plane.width] for at in starts), "1")


def seams(plane: Garden, garden: Garden) -> Iterator[Mark]:
    """Las líneas entre copia y copia."""
    right, bottom = plane.width - 0.5, len(plane.rows) - 0.5
    for x in range(garden.width, plane.width, garden.width):
        yield Link(x - 0.5, -0.5, x - 0.5, bottom, "ink")
    for y in range(len(garden.rows), len(plane.rows), len(garden.rows)):
        yield Link(-0.5, y - 0.5, right, y - 0.5, "ink")


def clearings(garden: Garden) -> Grid:
    """Las rectas sin rocas, y los rombos sin rocas en torno a la salida."""
    rows, left, top = garden
    places = [(x, y) for y in range(len(rows)) for x in range(garden.width)]
    rocks = {(x, y) for x, y in places if rows[y][x] == "#"}
    columns, lines = {x for x, _ in rocks}, {y for _, y in rocks}
    rings = {abs(x - left) + abs(y - top) for x, y in rocks}

    def kind(x: int, y: int) -> int:
        if x not in columns or y not in lines:
            return 2
        is_clear = abs(x - left) + abs(y - top) not in rings
        return 3 if is_clear else int((x, y) in rocks)

    legend = [
        Key("", "empty"),
        GROUND[1],
        Key("Avenida", "c2"),
        Key("Rombo", "soft"),
    ]
    return Grid(garden.width, bytes(kind(*place) for place in places), legend)


def by_copy(wave: Flood, side: int, steps: int) -> Grid:
    """Una casilla por copia, con las parcelas que aporta."""
    plane, ends = wave.garden, wave.ends(steps)
    across, full = plane.width // side, wave.ends(steps + 2 * side)
    tile = pack(("#" * side).ljust(plane.stride) * side, "#")
    cells, amounts = [], []
    for y in range(across):
        for x in range(across):
            mask = tile << side * (y * plane.stride + x)
            amounts.append((ends & mask).bit_count())
            kind = 1 + (x + y) % 2 if ends & mask == full & mask else 3
            cells.append(kind if amounts[-1] else 0)
    legend = [Key("", "empty"), *PIECES, RIM]

    def why(x: int, y: int) -> Explanation:
        at = y * across + x
        twins = [i for i, n in enumerate(amounts) if n == amounts[at] > 0]
        return Explanation(
            f"Aporta {count(amounts[at], 'parcela')}."
            + f" Copias con esa cifra: {len(twins)}." * bool(twins),
            [(i % across, i // across, "ink") for i in twins],
        )

    labels = [str(amount or "") for amount in amounts]
    return Grid(across, bytes(cells), legend, labels=labels, explain=why)
