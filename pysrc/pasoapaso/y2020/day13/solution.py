"""Los autobuses se encajan de uno en uno.

Los minutos que les valen a los ya encajados van a saltos iguales, y un inverso
modular dice cuántos saltos hay que dar para que le valga también al siguiente.
"""

from collections.abc import Iterator
from math import gcd, lcm
from typing import NamedTuple

from pasoapaso import parsing
from pasoapaso.errors import NoSolution, TooLarge
from pasoapaso.spanish import number

# Python se niega a escribir enteros de más de 4300 cifras.
MOST_DIGITS = 4000
LONGEST_STRIDE = 10**MOST_DIGITS


class Bus(NamedTuple):
    """Su puesto en la lista, contando desde 0, y cada cuánto sale."""

    offset: int
    period: int


class Notes(NamedTuple):
    """El minuto en que llegamos a la parada, si consta, y los autobuses."""

    arrival: int | None
    buses: list[Bus]
    slots: int  # Lo que mide la lista, con sus «x».


def parse(text: str) -> Notes:
    """Las dos líneas, o solo la lista: a la parte 2 le basta con ella."""
    first, *rest = parsing.lines(text)
    if not rest and "," in first.with_commas().text:
        arrival, listed = None, first
    else:
        arrival = first.integer()
        if not rest:
            raise first.error("después de esto falta la lista de autobuses.")
        listed = parsing.single(rest, "la lista de autobuses")
    listed = listed.with_commas()
    return Notes(arrival, read_buses(listed), listed.text.count(",") + 1)


def read_buses(line: parsing.Line) -> list[Bus]:
    """Los números de la lista. Las «x» no son nada, pero ocupan puesto."""
    buses, column = [], 1
    for offset, word in enumerate(line.only("0123456789x,").split(",")):
        if word.isdigit() and word.strip("0"):
            period = parsing.Line(line.number, word).integer()
            buses.append(Bus(offset, period))
        elif word != "x":
            reason = "aquí esperaba una «x» o un número mayor que 0."
            raise line.error(reason, column)
        column += len(word) + 1
    if not buses:
        raise line.error("en esta lista no hay ningún autobús.")
    return buses


def wait(time: int, period: int) -> int:
    """Los minutos que faltan desde `time` hasta la próxima salida."""
    return -time % period


def part1(notes: Notes) -> int:
    """El primer autobús que sale, por lo que hay que esperarlo."""
    if notes.arrival is None:
        raise NoSolution("Falta la primera línea, con el minuto de llegada.")
    waits = {bus.period: wait(notes.arrival, bus.period) for bus in notes.buses}
    shortest = min(waits.values())
    first, *tied = [period for period in waits if waits[period] == shortest]
    if tied and shortest:
        raise NoSolution(
            f"Hay un empate: el {first} y el {tied[0]} salen a la vez, y cada "
            "uno daría una respuesta."
        )
    return first * shortest


class Rhythm(NamedTuple):
    """Los minutos `time`, `time + stride`, `time + 2 * stride`…"""

    time: int
    stride: int


def jumps(delay: int, stride: int, period: int) -> int:
    """Cuántas zancadas dejan a 0 ese retraso, si se puede."""
    shared = gcd(stride, period)
    cycle = period // shared
    return delay // shared * pow(stride // shared, -1, cycle) % cycle


def lock(rhythm: Rhythm, bus: Bus) -> Rhythm:
    """Los minutos del ritmo que también le valen a ese autobús."""
    time, stride = rhythm
    delay = wait(time + bus.offset, bus.period)
    shared = gcd(stride, bus.period)
    if delay % shared:
        raise NoSolution(
            f"El autobús {number(bus.period)} no encaja nunca con los "
            f"anteriores: comparte con ellos el factor {number(shared)}, y "
            "piden restos distintos al dividir entre él."
        )
    time += jumps(delay, stride, bus.period) * stride
    return Rhythm(time, lcm(stride, bus.period))


def rhythms(buses: list[Bus]) -> Iterator[Rhythm]:
    """El ritmo que queda tras encajar cada autobús."""
    rhythm = Rhythm(time=0, stride=1)
    for bus in buses:
        rhythm = lock(rhythm, bus)
        if rhythm.stride > LONGEST_STRIDE:
            raise TooLarge(f"la cuenta pasaría de {MOST_DIGITS} cifras.")
        yield rhythm


def part2(notes: Notes) -> int:
    """El primer minuto tras el que cada autobús sale en su puesto."""
    return max(rhythm.time for rhythm in rhythms(notes.buses))
