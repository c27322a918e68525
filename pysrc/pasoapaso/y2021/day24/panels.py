"""La pila a lo largo del programa, y las dos cifras de una pareja."""

from collections.abc import Iterable, Mapping
from string import ascii_uppercase
from typing import NamedTuple

from pasoapaso.scenes import (
    Axis,
    Cell,
    Key,
    Mark,
    Plot,
    Rect,
    Role,
    Span,
    Table,
    window,
)
from pasoapaso.spanish import number
from pasoapaso.y2021.day24.solution import Pair

MOST_COLUMNS = 14
MOST_LEVELS = 7
DIGITS = range(1, 10)

WAITING = Key("En la pila", "pending")
CLOSED = Key("Con pareja", "soft")
NOW = Key("Ahora", "active")


class Bar(NamedTuple):
    """Un valor de la pila, desde el bloque que lo pone hasta el último."""

    first: int
    last: int
    level: int
    label: str
    role: Role


def name(at: int) -> str:
    """La letra de una cifra y de su bloque; tras la Z viene A1."""
    lap, letter = divmod(at, 26)
    return f"{ascii_uppercase[letter]}{lap or ''}"


def signed(value: int) -> str:
    """«+ 3» o «− 3», para escribirlo detrás de una letra."""
    return f"{'−' if value < 0 else '+'} {number(abs(value))}"


def equation(pair: Pair) -> str:
    """«C = B + 3»."""
    tail = f" {signed(pair.gap)}" if pair.gap else ""
    return f"{name(pair.second)} = {name(pair.first)}{tail}"


def skyline(
    bars: Iterable[Bar],
    digits: Mapping[int, int],
    columns: range,
    levels: range,
    legend: Iterable[Key],
) -> Plot:
    """Una columna por bloque: abajo su cifra, y encima la pila."""
    marks: list[Mark] = []
    for first, last, level, label, role in bars:
        left, right = max(first, columns[0]), min(last, columns[-1])
        if left <= right and level in levels:
            y = level - levels.start
            marks.append(
                Rect(left - 0.46, y + 0.06, right + 0.46, y + 0.94, role, label)
            )
    for at in columns:
        digit = str(digits.get(at, "?"))
        role = "strong" if at in digits else "muted"
        marks.append(Rect(at - 0.46, -1.2, at + 0.46, -0.3, role, digit))
    ticks = [(float(at), name(at)) for at in columns]
    return Plot(
        Axis(columns[0] - 0.5, columns[-1] + 0.5, "Cifra y bloque", ticks),
        Axis(-1.3, len(levels), ticks=()),
        marks,
        list(legend),
        aspect=14 / (len(levels) + 3),
    )


def around(size: int, depth: int, at: int, level: int) -> tuple[range, range]:
    """Las columnas y los pisos que caben, en torno a ese bloque."""
    return window(size, at, MOST_COLUMNS), window(depth, level, MOST_LEVELS)


def pushed(at: int, offset: int) -> Table:
    """Lo que entraría en la pila con cada valor de la cifra."""
    rows: list[list[Cell]] = [
        [name(at), "".join(f"{digit:3}" for digit in DIGITS)],
        ["Apila", "".join(f"{digit + offset:3}" for digit in DIGITS)],
    ]
    return Table(["", ""], rows, title="Los nueve casos")


def rulers(pair: Pair, fitting: list[int], chosen: int) -> Table:
    """Cada valor de la primera cifra sobre el que le toca a la segunda."""

    def ruler(shift: int) -> list[str | Span]:
        return [
            Span(f"[{digit + shift}]", "active")
            if digit == chosen
            else f" {digit + shift} "
            if digit in fitting
            else Span(" × " if shift else f" {digit} ", "muted")
            for digit in DIGITS
        ]

    rows: list[list[Cell]] = [
        [name(pair.first), ruler(0)],
        [name(pair.second).ljust(5), ruler(pair.gap)],
    ]
    return Table(["", ""], rows, title=equation(pair))
