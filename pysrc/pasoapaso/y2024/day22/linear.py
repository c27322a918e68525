"""El generador es lineal: lo que hace con un secreto es el XOR de lo que hace
con cada uno de sus bits. Solo hay que simular veinticuatro semillas.
"""

import struct
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from pasoapaso.y2024.day22.program import secrets

Machine = list[int]  # En qué se convierte cada bit, cuando va solo.
BITS = [1 << place for place in range(24)]


def table(outputs: Machine) -> list[int]:
    """Con las salidas de ocho bits, las de los 256 valores de su byte."""
    mixed = [0]
    for output in outputs:
        mixed += [other ^ output for other in mixed]
    return mixed


def apply(machine: Machine, seeds: Iterable[int]) -> Iterator[int]:
    """En qué se convierte cada semilla."""
    low, middle, high = (table(machine[at : at + 8]) for at in (0, 8, 16))
    for seed in seeds:
        yield low[seed & 255] ^ middle[seed >> 8 & 255] ^ high[seed >> 16]


def leap(steps: int) -> Machine:
    """La máquina que da todos esos pasos de una vez."""
    machine, power = BITS, [secrets(bit, 1)[-1] for bit in BITS]
    while steps:
        if steps & 1:
            machine = list(apply(power, machine))
        power, steps = list(apply(power, power)), steps >> 1
    return machine


class Market(NamedTuple):
    """Un byte por precio, un comprador tras otro."""

    length: int  # Los precios de cada comprador.
    prices: bytes
    moves: bytes  # El cambio que trajo cada precio, más 9.


# Se suma al primer cambio de un comprador, para que no forme ninguna señal.
NO_MOVE = 100
# La última cifra de un número, dados su resto entre 5 (doblado) y su paridad.
DIGIT = bytes((6 * (byte >> 1) + 5 * (byte & 1)) % 10 for byte in range(256))


def _history(seed: int, length: int) -> int:
    """Todos sus secretos: los bytes altos, luego los medios y los bajos."""
    data = struct.pack(f">{length}I", *secrets(seed, length - 1))
    return int.from_bytes(data[1::4] + data[2::4] + data[3::4])


def market(seeds: list[int], changes: int) -> Market:
    """Todos los precios, con unas pocas operaciones por comprador."""
    length = changes + 1
    third = 8 * length
    ones = int.from_bytes(b"\1" * length)
    nibbles = int.from_bytes(b"\x0f" * 3 * length)
    whole, base = 255 * ones, 9 * ones + (NO_MOVE << third - 8)
    prices, moves = [], []
    for history in apply([_history(bit, length) for bit in BITS], seeds):
        # Como 16 = 15 + 1, un número y la suma de sus cifras hexadecimales
        # dan el mismo resto entre 5. Son seis: su doble cabe en un byte.
        sums = (history & nibbles) + (history >> 4 & nibbles)
        sums = (sums & whole) + (sums >> third & whole) + (sums >> 2 * third)
        row = (sums << 1 | history & ones).to_bytes(length).translate(DIGIT)
        prices.append(row)
        packed = int.from_bytes(row)
        moves.append((packed + base - (packed >> 8)).to_bytes(length))
    return Market(length, b"".join(prices), b"".join(moves))
