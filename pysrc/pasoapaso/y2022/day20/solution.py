"""Casi todo el tiempo se va en buscar, y nada se busca más deprisa que un byte.

En un byte no caben cinco mil nombres, pero tampoco hacen falta todos a la vez:
los turnos van por tandas, y solo lleva dorsal quien está en la tanda actual.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from pasoapaso import parsing, progress
from pasoapaso.errors import InputError, TooLarge
from pasoapaso.spanish import number
from pasoapaso.states import last

BATCH = 255
DISTANCES = 1000, 2000, 3000


def parse(text: str) -> list[int]:
    """Un entero por línea, y entre ellos un solo 0."""
    # De golpe es mucho más rápido; línea a línea, para señalar el fallo.
    if re.fullmatch(r"(?:-?\d{1,20}\n)++", text + "\n"):
        numbers = list(map(int, text.split("\n")))
    else:
        numbers = [line.integer(low=None) for line in parsing.lines(text)]
    if 0 not in numbers:
        raise InputError(
            "falta el 0, desde el que se cuenta al final. ¿Se ha cortado la "
            "lista al copiarla?"
        )
    if numbers.count(0) > 1:
        first = numbers.index(0) + 1
        raise InputError(
            f"ya había un 0 en la línea {first}, y solo puede haber uno. "
            "¿Has pegado la lista dos veces?",
            numbers.index(0, first) + 1,
        )
    if len(numbers) == 1:
        raise InputError("el 0 está solo: para un corro hacen falta dos.")
    if len(numbers) > BATCH**2:
        raise TooLarge(f"solo admitimos {number(BATCH**2)} números.")
    return numbers


class Ring(NamedTuple):
    """Por cada puesto, la tanda y el dorsal de quien lo ocupa, desde 1."""

    batches: bytearray
    bibs: bytearray
    size: int  # Los turnos de una tanda.

    def turn(self, at: int) -> int:
        """El turno de quien ocupa ese puesto, dando las vueltas que toque."""
        at %= len(self.bibs)
        return (self.batches[at] - 1) * self.size + self.bibs[at] - 1

    def showing(self, batch: int) -> bytearray:
        """Los dorsales de esa tanda, y ceros en los demás puestos."""
        mask = self.batches.translate(
            (bytes(batch) + b"\xff").ljust(256, b"\0")
        )
        both = int.from_bytes(mask) & int.from_bytes(self.bibs)
        return bytearray(both.to_bytes(len(mask)))


def lined_up(length: int, size: int = BATCH) -> Ring:
    """El corro antes de mezclar."""
    batches = bytearray(turn // size + 1 for turn in range(length))
    return Ring(batches, bytearray(t % size + 1 for t in range(length)), size)


def mix(ring: Ring, numbers: list[int]) -> Iterator[tuple[int, int]]:
    """Una ronda. Tras cada movimiento, de qué puesto a cuál ha sido."""
    batches, bibs, size = ring
    gaps = len(numbers) - 1
    for batch, first in enumerate(range(0, len(numbers), size), 1):
        shown = ring.showing(batch)
        for bib, steps in enumerate(numbers[first : first + size], 1):
            at = shown.index(bib)
            to = (at + steps) % gaps
            del shown[at], batches[at], bibs[at]
            shown.insert(to, bib)
            batches.insert(to, batch)
            bibs.insert(to, bib)
            yield at, to


def place(ring: Ring, turn: int) -> int:
    """El puesto de quien tiene ese turno."""
    batch, bib = divmod(turn, ring.size)
    return ring.showing(batch + 1).index(bib + 1)


def coordinates(ring: Ring, numbers: list[int]) -> list[int]:
    """Los tres números que se suman."""
    zero = place(ring, numbers.index(0))
    return [numbers[ring.turn(zero + far)] for far in DISTANCES]


def part1(numbers: list[int]) -> int:
    """La suma de las coordenadas tras una ronda."""
    return part2(numbers, key=1, rounds=1)


def part2(
    numbers: list[int], *, key: int = 811_589_153, rounds: int = 10
) -> int:
    """Lo mismo, con los números multiplicados y más rondas."""
    ring = lined_up(len(numbers))
    steps = [n * key % (len(numbers) - 1) for n in numbers]
    for done in range(rounds):
        last(mix(ring, steps))
        progress.report(done + 1, rounds)
    return key * sum(coordinates(ring, numbers))
