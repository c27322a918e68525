"""Cada línea se lee una sola vez; las dos partes son dos maneras de juzgarla.

Los mismos dos números son primero un intervalo y después dos posiciones.
"""

from typing import NamedTuple

from pasoapaso import parsing
from pasoapaso.errors import InputError


class Entry(NamedTuple):
    """Una contraseña, con los dos números y la letra de su norma."""

    first: int
    second: int
    letter: str
    password: str


PATTERN = r"(\d+)-(\d+) +([a-zA-Z]): +([a-zA-Z]+)"


def read_entry(line: parsing.Line) -> Entry:
    """Las cuatro piezas de una línea."""
    first, second, letter, password = line.fields(
        PATTERN, "algo como «2-4 s: sosos»"
    )
    entry = Entry(int(first), int(second), letter, password)
    if entry.first > entry.second:
        raise line.error(f"en «{first}-{second}», el menor debe ir delante.")
    return entry


def parse(text: str) -> list[Entry]:
    """Las contraseñas, una por línea."""
    return [read_entry(line) for line in parsing.lines(text)]


def fits_count(entry: Entry) -> bool:
    """Si la letra sale entre `first` y `second` veces, ambas incluidas."""
    return entry.first <= entry.password.count(entry.letter) <= entry.second


def has_letter_at(entry: Entry, position: int) -> bool:
    """Si la letra está en esa posición, contando desde 1."""
    return entry.password[position - 1] == entry.letter


def fits_positions(entry: Entry) -> bool:
    """Si la letra está en una de las dos posiciones, pero no en las dos."""
    in_first = has_letter_at(entry, entry.first)
    in_second = has_letter_at(entry, entry.second)
    return in_first != in_second


def check_positions(entries: list[Entry]) -> None:
    """Rechaza las normas que señalan fuera de su contraseña."""
    for line, (first, second, _, password) in enumerate(entries, start=1):
        if first == 0:
            raise InputError("no hay posición 0: se cuentan desde 1.", line)
        if second > len(password):
            raise InputError(
                f"la norma mira la posición {second}, y la contraseña acaba en "
                f"la {len(password)}. ¿Se ha cortado al copiarla?",
                line,
            )


def part1(entries: list[Entry]) -> int:
    """Cuántas contraseñas valen si los números son un mínimo y un máximo."""
    return sum(map(fits_count, entries))


def part2(entries: list[Entry]) -> int:
    """Cuántas valen si los números son posiciones."""
    check_positions(entries)
    return sum(map(fits_positions, entries))
