"""El programa, dibujado: con sus flechas si es corto, o como un mapa."""

from collections.abc import Mapping
from functools import partial
from math import isqrt
from typing import NamedTuple

from pasoapaso.scenes import (
    Axis,
    Cell,
    Explanation,
    Grid,
    Key,
    Label,
    Link,
    Mark,
    Panel,
    Plot,
    Point,
    Role,
    Span,
    Table,
    window,
)
from pasoapaso.spanish import number
from pasoapaso.y2020.day08.solution import Program, effect

MOST_WITH_ARROWS = 12
LISTED = 7

RUN = Key("Ejecutada", "c1", "·")
EXIT = Key("Con salida", "good", "✓")
HERE = Key("Ahora", "active", "▸")
OTHER = Key("", "muted")
LEGEND = [Key("", "empty"), OTHER, RUN, EXIT, HERE]
MEANINGS = {
    OTHER: "Por ahora no hemos pasado por ella.",
    RUN: "El programa pasa por ella.",
    EXIT: "Desde ella se llega al final.",
    HERE: "Es la que estamos mirando.",
}


class Moment(NamedTuple):
    """Qué sabemos de cada posición, y qué flecha se está siguiendo."""

    known: Mapping[int, Key]
    at: int
    target: int
    role: Role = "active"

    def key(self, at: int) -> Key:
        """Cómo se pinta esa posición."""
        return HERE if at == self.at else self.known.get(at, OTHER)


def spelled(program: Program, at: int) -> str:
    """La instrucción como está escrita, o «fin» tras la última."""
    if at == len(program):
        return "fin"
    operation, argument = program[at]
    return f"{operation} {argument:+}"


def successor(program: Program, at: int) -> int:
    """Adónde lleva la flecha que sale de esa posición."""
    return at + effect(*program[at])[0]


def draw(program: Program, moment: Moment) -> list[Panel]:
    """Los paneles que mejor le van a un programa de ese tamaño."""
    if len(program) <= MOST_WITH_ARROWS:
        return [_arrows(program, moment)]
    return [_map(program, moment), _listing(program, moment)]


def _arc(at: int, target: int, role: Role) -> Link:
    """Los saltos se curvan por la izquierda, para no pisar el texto."""
    length = abs(target - at)
    bend = 0 if target == at + 1 else 0.2 + 0.5 / length
    return Link(
        0, at, 0, target, role, "", True, bend if target < at else -bend
    )


def _arrows(program: Program, moment: Moment) -> Plot:
    end = len(program)
    arrows: list[tuple[int, int, Role]] = [
        (at, successor(program, at), moment.known.get(at, OTHER).role)
        for at in range(end)
    ]
    arrows.append((moment.at, moment.target, moment.role))
    marks: list[Mark] = [
        _arc(at, target, role)
        for at, target, role in arrows
        if at != target and 0 <= target <= end
    ]
    for at in range(end + 1):
        key = moment.key(at)
        text = f"{spelled(program, at)} {key.symbol}"
        marks += Point(0, at, key.role, str(at)), Label(0.1, at, text, "right")
    return Plot(
        Axis(-1.1, 0.9, ticks=()),
        Axis(end, 0, ticks=()),
        marks,
        [key for key in LEGEND if key is HERE or key in moment.known.values()],
        aspect=max(1.1, 12 / (end + 1)),
    )


def _map(program: Program, moment: Moment) -> Grid:
    size = len(program) + 1
    width = max(10, isqrt(size) // 5 * 5 + 5)
    cells = bytearray([LEGEND.index(OTHER)]) * size + bytes(-size % width)
    for at, key in [*moment.known.items(), (moment.at, HERE)]:
        cells[at] = LEGEND.index(key)
    marks = []
    if moment.at != moment.target and 0 <= moment.target < size:
        marks.append(_hop(width, moment.at, moment.target, "ink"))
    return Grid(
        width,
        bytes(cells),
        LEGEND,
        f"Una casilla por instrucción, {width} por fila",
        marks=marks,
        explain=partial(_why, program, bytes(cells), width),
    )


def _hop(width: int, at: int, target: int, role: Role) -> Link:
    (y1, x1), (y2, x2) = divmod(at, width), divmod(target, width)
    return Link(x1, y1, x2, y2, role, arrow=True, bend=0.1)


def _why(
    program: Program, cells: bytes, width: int, x: int, y: int
) -> Explanation:
    at = y * width + x
    if at >= len(program):
        place = "es el final" if at == len(program) else "queda fuera"
        return Explanation(f"La posición {number(at)} {place} del programa.")
    target = successor(program, at)
    text = (
        f"La posición {number(at)}, «{spelled(program, at)}», lleva a la "
        f"{number(target)}. {MEANINGS[LEGEND[cells[at]]]}"
    )
    if target == at or not 0 <= target <= len(program):
        return Explanation(text)
    return Explanation(text, marks=[_hop(width, at, target, "active")])


def _listing(program: Program, moment: Moment) -> Table:
    rows: list[list[Cell]] = [
        [
            f"{at} {moment.key(at).symbol}",
            Span(spelled(program, at), moment.key(at).role),
        ]
        for at in window(len(program) + 1, moment.at, LISTED)
    ]
    return Table(["Posición", "Instrucción"], rows)
