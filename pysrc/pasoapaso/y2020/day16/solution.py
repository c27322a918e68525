"""Cada número descarta campos para su columna; el resto lo hace el descarte.

Siempre hay un campo al que solo le queda una columna, y al dársela se la
quitamos a los demás.
"""

from bisect import bisect_left, bisect_right
from itertools import chain
from math import prod

from pasoapaso.elimination import certainties
from pasoapaso.errors import NoSolution, TooLarge
from pasoapaso.spanish import quote
from pasoapaso.y2020.day16.model import PREFIX, Notes, Ticket, read_notes
from pasoapaso.y2020.day16.swaps import harmless_choice

MOST_BITS = 13_000  # Python se niega a escribir enteros mucho más largos.

Rejected = dict[str, set[int]]  # Los números que no admite cada campo.
Candidates = dict[str, set[int]]  # Las columnas que le valen a cada campo.


def parse(text: str) -> Notes:
    """Las reglas y los billetes."""
    return read_notes(text)


def rejections(notes: Notes) -> Rejected:
    """De los números que aparecen, los que caen fuera de cada regla."""
    values = sorted(set(chain.from_iterable(notes.nearby)))
    rejected = {}
    for field, intervals in notes.rules.items():
        rejected[field] = set(values)
        for low, high in intervals:
            inside = values[
                bisect_left(values, low) : bisect_right(values, high)
            ]
            rejected[field].difference_update(inside)
    return rejected


def impossible(rejected: Rejected) -> set[int]:
    """Los números que no admite ningún campo."""
    return set.intersection(*rejected.values())


def part1(notes: Notes) -> int:
    """La suma de los números imposibles, cada vez que aparecen."""
    bad = impossible(rejections(notes))
    return sum(n for ticket in notes.nearby for n in ticket if n in bad)


def valid_tickets(notes: Notes, rejected: Rejected) -> list[Ticket]:
    """Los billetes cercanos sin ningún número imposible."""
    bad = impossible(rejected)
    return [ticket for ticket in notes.nearby if bad.isdisjoint(ticket)]


def candidates(tickets: list[Ticket], rejected: Rejected) -> Candidates:
    """Por cada campo, las columnas en las que no rechaza ningún número."""
    columns = [
        {ticket[at] for ticket in tickets} for at in range(len(rejected))
    ]
    return {
        field: {at for at, seen in enumerate(columns) if seen.isdisjoint(bad)}
        for field, bad in rejected.items()
    }


def departure_columns(options: Candidates, ours: Ticket) -> list[int]:
    """Las columnas de los campos de salida, si no cabe duda del producto."""
    wanted = [field for field in options if field.startswith(PREFIX)]
    if not wanted:
        raise NoSolution(
            f"Ningún campo empieza por «{PREFIX}»: no hay nada que multiplicar."
        )
    known = certainties(options)
    if known is None:
        raise NoSolution("No hay forma de dar a cada campo su propia columna.")
    if unsure := [field for field in wanted if field not in known]:
        if not (chosen := harmless_choice(options, wanted, ours)):
            raise NoSolution(
                "Los billetes no bastan para decidir: el campo "
                f"{quote(unsure[0])} puede ir en más de una columna."
            )
        known = chosen
    return [known[field] for field in wanted]


def part2(notes: Notes) -> int:
    """El producto de los campos de salida de nuestro billete."""
    rejected = rejections(notes)
    options = candidates(valid_tickets(notes, rejected), rejected)
    columns = departure_columns(options, notes.ours)
    product = prod(notes.ours[at] for at in columns)
    if product.bit_length() > MOST_BITS:
        raise TooLarge("el producto tendría miles de cifras.")
    return product
