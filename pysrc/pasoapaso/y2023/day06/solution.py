"""Las cargas que ganan están entre las raíces de una parábola."""

from math import isqrt, prod
from typing import NamedTuple

from pasoapaso import parsing
from pasoapaso.errors import InputError, TooLarge
from pasoapaso.spanish import count

MOST_DIGITS = 300  # De una línea: sus números, juntos, aún se pueden dibujar.


class Race(NamedTuple):
    """Lo que dura, y la distancia que hay que superar."""

    time: int
    record: int


class Sheet(NamedTuple):
    """Las dos lecturas de la hoja: con espacios y sin ellos."""

    races: list[Race]
    joined: Race


def parse(text: str) -> Sheet:
    """Una línea de duraciones y otra con otros tantos récords."""
    block, rows = parsing.lines(text), []
    for line, label in zip(block, ["time", "distance"], strict=False):
        expected = f"«{label.capitalize()}:» y unos números"
        (values,) = line.fields(rf"{label}:\s*(\d[\d\s]*)", expected)
        rows.append(values.split())
        if sum(map(len, rows[-1])) > MOST_DIGITS:
            raise TooLarge(
                f"aquí hay más de {MOST_DIGITS} cifras.", line.number
            )
    if len(block) < 2:
        raise InputError("falta la segunda línea, la de «Distance:».")
    if len(block) > 2:
        raise block[2].error("esta línea sobra: la entrada solo tiene dos.")
    times, records = rows
    if len(times) != len(records):
        raise block[1].error(
            f"hay {count(len(records), 'récord')} para "
            f"{count(len(times), 'carrera')}. ¿Se ha cortado al copiarla?"
        )
    races = [Race(int(t), int(r)) for t, r in zip(times, records, strict=True)]
    return Sheet(races, Race(int("".join(times)), int("".join(records))))


def ways(time: int, record: int) -> int:
    """Cuántas cargas baten el récord."""
    room = time * time - 4 * record
    if room <= 0:
        return 0
    widest = isqrt(room - 1)
    return widest + 1 if widest % 2 == time % 2 else widest


def part1(sheet: Sheet) -> int:
    """El producto de las formas de ganar cada carrera."""
    return prod(ways(*race) for race in sheet.races)


def part2(sheet: Sheet) -> int:
    """Las formas de ganar la carrera larga."""
    return ways(*sheet.joined)
