"""El esquema en una sola tira: el marco de un número son tres rebanadas."""

import re
from collections.abc import Iterator
from math import prod
from string import digits, punctuation
from typing import NamedTuple

from pasoapaso import parsing
from pasoapaso.errors import InputError
from pasoapaso.limits import MAX_DIGITS

Span = tuple[int, int]  # Dónde empieza un número en la tira, y dónde acaba.


class Sheet(NamedTuple):
    """Las filas, una tras otra, dentro de un borde de puntos."""

    cells: str
    width: int  # Con el borde.

    def numbers(self) -> Iterator[Span]:
        """Todos los números, en orden de lectura."""
        return map(re.Match.span, re.finditer("[0-9]+", self.cells))


def parse(text: str) -> Sheet:
    """El esquema, si es un rectángulo de cifras y signos, con algún número."""
    lines = parsing.lines(text)
    rows = parsing.grid(lines, digits + punctuation)
    if len(rows[0]) > MAX_DIGITS:
        shapes = text.translate(str.maketrans(digits, "0" * 10))
        if (at := shapes.find("0" * (MAX_DIGITS + 1))) >= 0:
            y, x = divmod(at, len(rows[0]) + 1)
            reason = f"este número tiene más de {MAX_DIGITS} cifras."
            raise lines[y].error(reason, x + 1)
    if not re.search("[0-9]", text):
        raise InputError("en este esquema no hay ningún número.")
    blank = "." * len(rows[0])
    cells = "".join(f".{row}." for row in [blank, *rows, blank])
    return Sheet(cells, len(blank) + 2)


def box(sheet: Sheet, start: int, end: int) -> str:
    """Un número con su marco: la fila de arriba, la suya y la de abajo."""
    cells, width = sheet
    left, right = start - 1, end + 1
    above = cells[left - width : right - width]
    return above + cells[left:right] + cells[left + width : right + width]


def worth(sheet: Sheet, start: int, end: int) -> int | None:
    """El valor del número, si toca algún símbolo."""
    symbols = box(sheet, start, end).strip(".0123456789")
    return int(sheet.cells[start:end]) if symbols else None


def part1(sheet: Sheet) -> int:
    """La suma de los números que tocan un símbolo."""
    return sum(worth(sheet, start, end) or 0 for start, end in sheet.numbers())


def stars(sheet: Sheet) -> dict[int, list[Span]]:
    """Los números que toca cada asterisco, si toca alguno."""
    found: dict[int, list[Span]] = {}
    for start, end in sheet.numbers():
        around, at = box(sheet, start, end), -1
        while (at := around.find("*", at + 1)) >= 0:
            row, column = divmod(at, end - start + 2)
            star = start + (row - 1) * sheet.width + column - 1
            found.setdefault(star, []).append((start, end))
    return found


def ratio(sheet: Sheet, spans: list[Span]) -> int:
    """Lo que aporta un asterisco que toca esos números."""
    if len(spans) != 2:
        return 0
    return prod([int(sheet.cells[start:end]) for start, end in spans])


def part2(sheet: Sheet) -> int:
    """La suma de los productos de los engranajes."""
    return sum(ratio(sheet, spans) for spans in stars(sheet).values())
