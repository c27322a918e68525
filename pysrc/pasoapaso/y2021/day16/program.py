"""Un solo cursor, y una función que lee un paquete y lo deja justo detrás."""

import sys
from collections.abc import Callable
from io import StringIO
from math import prod
from pathlib import Path
from typing import NamedTuple


def to_bits(digits: str) -> str:
    """Cuatro bits por cifra hexadecimal, con los ceros de delante."""
    return "".join(f"{int(digit, 16):04b}" for digit in digits)


Tape = StringIO  # Ceros y unos, con un cursor en el primero sin leer.


def take(tape: Tape, width: int) -> int:
    """El número que forman los `width` bits siguientes."""
    return int(tape.read(width), 2)


def read_number(tape: Tape) -> int:
    """El número de un literal, que viene en grupos de cuatro bits."""
    number, more = 0, 1
    while more:
        more = take(tape, 1)
        number = 16 * number + take(tape, 4)
    return number


LITERAL = 4


class Packet(NamedTuple):
    """Un literal, con su número, o un operador, con sus hijos."""

    version: int
    kind: int
    number: int
    children: list["Packet"]


def read_packet(tape: Tape) -> Packet:
    """El paquete que empieza en el cursor, que queda justo tras él."""
    version, kind = take(tape, 3), take(tape, 3)
    if kind == LITERAL:
        return Packet(version, kind, read_number(tape), [])
    return Packet(version, kind, 0, read_children(tape))


def read_children(tape: Tape) -> list[Packet]:
    """Los hijos de un operador, que dice cuántos son o cuánto ocupan."""
    if take(tape, 1) == 1:
        amount = take(tape, 11)
        return [read_packet(tape) for _ in range(amount)]
    length = take(tape, 15)
    end = tape.tell() + length
    children = []
    while tape.tell() < end:
        children.append(read_packet(tape))
    return children


def parse(text: str) -> Packet:
    """El paquete exterior, con todos los demás dentro."""
    return read_packet(Tape(to_bits(text)))


def part1(packet: Packet) -> int:
    """Su versión más las de todo lo que contiene."""
    return packet.version + sum([part1(child) for child in packet.children])


OPERATIONS: dict[int, Callable[[list[int]], int]] = {
    0: sum,
    1: prod,
    2: min,
    3: max,
    5: lambda pair: int(pair[0] > pair[1]),
    6: lambda pair: int(pair[0] < pair[1]),
    7: lambda pair: int(pair[0] == pair[1]),
}


def part2(packet: Packet) -> int:
    """Lo que vale el paquete: primero se calculan sus hijos."""
    if packet.kind == LITERAL:
        return packet.number
    return OPERATIONS[packet.kind]([part2(child) for child in packet.children])


if __name__ == "__main__":
    path = Path(sys.argv[1] if len(sys.argv) > 1 else "entrada.txt")
    packet = parse(path.read_text("utf-8-sig").rstrip())
    print("Parte 1:", part1(packet))
    print("Parte 2:", part2(packet))
