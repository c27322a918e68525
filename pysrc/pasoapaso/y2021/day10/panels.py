"""Una línea a medio leer: sus símbolos, su pila y la historia de la pila."""

from itertools import accumulate
from typing import NamedTuple

from pasoapaso.scenes import (
    Axis,
    Cell,
    Grid,
    Key,
    Mark,
    Plot,
    Rect,
    Span,
    Table,
    framed,
    window,
)
from pasoapaso.scenes.tapes import Story, Tape
from pasoapaso.spanish import number
from pasoapaso.y2021.day10.solution import CLOSER, check

WIDTH = 19  # Símbolos por fila: así se leen en un teléfono.
MOST_SYMBOLS = 6 * WIDTH
MOST_LEVELS = 16
MOST_STACKED = 18

NAMES = {
    ")": "un paréntesis",
    "]": "un corchete",
    "}": "una llave",
    ">": "un ángulo",
}

BLANK, UNREAD, CLOSED, OPEN, CURSOR, WRONG = range(6)
LEGEND = [
    Key("", "empty"),
    Key("", "muted"),
    Key("Cerrado", "soft"),
    Key("Sin cerrar (con marco)", "pending"),
    Key("", "active"),
    Key("Error", "bad"),
]


class Room(NamedTuple):
    """El sitio que se reserva, el mismo para todas las líneas de una escena."""

    symbols: int
    levels: int


def room_for(lines: list[str]) -> Room:
    """El que pide la línea más larga y la más honda, hasta donde quepa."""
    moves = ([1 if s in CLOSER else -1 for s in line] for line in lines)
    depth = max(max(accumulate(each, initial=1)) - 1 for each in moves)
    longest = max(map(len, lines))
    return Room(min(longest, MOST_SYMBOLS), max(1, min(depth, MOST_LEVELS)))


class Reading:
    """Una línea tras leer `read` símbolos, o los que haya hasta su error."""

    def __init__(self, line: str, read: int, room: Room) -> None:
        self.line, self.room = line, room
        self.stack, self.error = check(line[:read])
        self.accepted = read if self.error is None else self.error
        self.cursor = read - 1 if self.error is None else self.error
        self.shown = window(len(line), self.cursor, room.symbols)
        self.level: dict[int, int] = {}  # El piso de cada apertura.
        self.partner: dict[int, int] = {}
        latest: dict[int, int] = {}
        height = 0
        for at, symbol in enumerate(line[: self.accepted]):
            if symbol in CLOSER:
                self.level[at], latest[height] = height, at
                height += 1
            else:
                height -= 1
                self.partner[at], self.partner[latest[height]] = (
                    latest[height],
                    at,
                )

    def state(self, at: int) -> int:
        """El índice en la leyenda de ese símbolo."""
        if at >= self.accepted:
            return WRONG if at == self.error else UNREAD
        return CLOSED if at in self.partner else OPEN

    def story(self, at: int) -> str:
        """Qué ha sido de ese símbolo."""
        kind = NAMES[CLOSER.get(self.line[at], self.line[at])]
        if at == self.error:
            if self.stack:
                return f"Cierra {kind}, pero tocaba {NAMES[self.stack[-1]]}."
            return f"Cierra {kind}, pero no hay nada abierto."
        if at >= self.accepted:
            return "La lectura no ha llegado a este símbolo."
        if at not in self.partner:
            return f"Abre {kind}: su cierre espera en la pila."
        where = f"en la posición {number(self.partner[at] + 1)}"
        if self.partner[at] < at:
            return f"Cierra {kind} que se abrió {where}."
        return f"Abre {kind} que se cierra {where}."

    def symbols(self, title: str, moving: bool = False) -> Grid:
        """La línea, partida en filas; con `moving`, señala el último leído."""
        width = min(WIDTH, self.room.symbols)
        size = self.room.symbols + -self.room.symbols % width
        cells = bytearray(map(self.state, self.shown))
        marks = [
            framed(cell % width, cell // width, 0.44)
            for cell, state in enumerate(cells)
            if state in (OPEN, WRONG)
        ]
        if moving and self.error is None:
            cells[self.cursor - self.shown.start] = CURSOR
        if len(self.shown) < len(self.line):
            title += f", desde la posición {number(self.shown.start + 1)}"
        start, labels = self.shown.start, [self.line[at] for at in self.shown]
        view = Tape(range(start, start + size), width, "active")
        grid = view.grid(cells, LEGEND, self._why, title, labels)
        return grid._replace(marks=marks)

    def _why(self, at: int) -> Story:
        if at not in self.shown:
            return "La línea acaba antes de llegar aquí.", []
        other = self.partner.get(at, -1)
        if at == self.error and self.stack:
            other = max(self.level.keys() - self.partner.keys())
        return self.story(at), [other] if other in self.shown else []

    def history(self) -> Plot:
        """Una barra por apertura, mientras su cierre sigue en la pila."""
        levels = window(
            max(len(self.stack), self.room.levels),
            len(self.stack),
            self.room.levels,
        )
        start = self.shown.start
        marks: list[Mark] = []
        for at, level in self.level.items():
            last = self.partner.get(at, self.cursor)
            if level in levels and last >= start:
                x1, x2 = max(at, start) + 0.55, last + 1.45
                role = LEGEND[self.state(at)].role
                if self.error is not None and self._is_top(at):
                    role = "bad"
                crowded = at in self.partner and self.room.symbols > 2 * WIDTH
                label = "" if crowded else CLOSER[self.line[at]]
                marks.append(
                    Rect(x1, level + 0.06, x2, level + 0.94, role, label)
                )
        return Plot(
            Axis(start + 0.5, start + self.room.symbols + 0.5, "Posición"),
            Axis(levels.start, levels.stop, ticks=()),
            marks,
            title="La pila, símbolo a símbolo",
            aspect=max(1.9, 16 / (len(levels) + 2)),
        )

    def _is_top(self, at: int) -> bool:
        return at not in self.partner and self.level[at] == len(self.stack) - 1

    def summary(self, *rows: list[Cell]) -> Table:
        """La pila, con la cima a la derecha, y debajo esas otras filas."""
        top = "".join(self.stack[-MOST_STACKED:])
        more = "…" if len(self.stack) > MOST_STACKED else ""
        stack: Cell = "vacía"
        if top:
            stack = [f"{more}{top[:-1]} ", Span(top[-1], "active"), " ← cima"]
        return Table(["", ""], [["Pila", stack], *rows])
