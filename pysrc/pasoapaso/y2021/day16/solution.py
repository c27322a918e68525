"""Un paquete no dice cuánto mide: se sabe al acabar de leerlo.

Por eso hay un solo cursor, que solo avanza, y una función que lee un paquete y
se llama a sí misma para leer los de dentro.
"""

from collections.abc import Callable
from math import prod
from typing import NamedTuple

from pasoapaso import parsing
from pasoapaso.errors import InputError, NoSolution
from pasoapaso.limits import MAX_DEPTH

LITERAL = 4


class Packet(NamedTuple):
    """Un literal, con su número, o un operador, con sus hijos."""

    start: int  # Su primer bit, para señalarlo si algo falla.
    version: int
    kind: int
    number: int
    children: list["Packet"]


class Transmission(NamedTuple):
    """Los bits, y el paquete que contiene a todos los demás."""

    bits: str
    root: Packet


def to_bits(digits: str) -> str:
    """Cuatro bits por cifra hexadecimal, con los ceros de delante."""
    return f"{int(digits, 16):b}".zfill(4 * len(digits))


class Reader:
    """Unos bits y un cursor, que señala el primero sin leer."""

    def __init__(self, bits: str) -> None:
        self.bits = bits
        self.at = 0

    def take(self, width: int, field: str) -> int:
        """El número que forman los `width` bits siguientes."""
        start, self.at = self.at, self.at + width
        if self.at > len(self.bits):
            reason = f"la transmisión se acaba antes de completar {field}."
            raise fault(len(self.bits) - 1, f"{reason} ¿Se ha cortado?")
        return int(self.bits[start : self.at], 2)


def fault(bit: int, reason: str) -> InputError:
    """Un error que señala la cifra hexadecimal en la que cae ese bit."""
    return InputError(reason, 1, bit // 4 + 1)


def read_number(reader: Reader) -> int:
    """El número de un literal, que viene en grupos de cuatro bits."""
    digits = ""
    more = 1
    while more:
        more = reader.take(1, "un aviso")
        digits += f"{reader.take(4, 'un grupo'):x}"
    return int(digits, 16)


def read_packet(reader: Reader, depth: int = 1) -> Packet:
    """El paquete que empieza en el cursor, que queda justo tras él."""
    start = reader.at
    if depth > MAX_DEPTH:
        raise fault(start, f"hay más de {MAX_DEPTH} paquetes anidados.")
    version = reader.take(3, "una versión")
    kind = reader.take(3, "un tipo")
    if kind == LITERAL:
        return Packet(start, version, kind, read_number(reader), [])
    children = read_children(reader, depth + 1)
    if not children:
        raise fault(start, "este operador no contiene ningún paquete.")
    return Packet(start, version, kind, 0, children)


def read_children(reader: Reader, depth: int) -> list[Packet]:
    """Los hijos de un operador, que dice cuántos son o cuánto ocupan."""
    if reader.take(1, "un modo"):
        amount = reader.take(11, "una cuenta")
        return [read_packet(reader, depth) for _ in range(amount)]
    length = reader.take(15, "una longitud")
    end = reader.at + length
    children = []
    while reader.at < end:
        children.append(read_packet(reader, depth))
    if reader.at > end:
        reason = f"este paquete se sale de los {length} bits que da su padre."
        raise fault(children[-1].start, reason)
    return children


def parse(text: str) -> Transmission:
    """La transmisión, si trae un paquete entero y después solo ceros."""
    line = parsing.single(parsing.lines(text), "una transmisión")
    reader = Reader(to_bits(line.only("0123456789ABCDEF")))
    root = read_packet(reader)
    if (stray := reader.bits.find("1", reader.at)) >= 0:
        raise fault(
            stray,
            "el paquete exterior ya ha terminado, y detrás solo puede haber "
            "ceros. ¿Falta el principio, o hay dos transmisiones pegadas?",
        )
    return Transmission(reader.bits, root)


def versions(packet: Packet) -> int:
    """Su versión más las de todo lo que contiene."""
    return packet.version + sum([versions(child) for child in packet.children])


OPERATIONS: dict[int, Callable[[list[int]], int]] = {
    0: sum,
    1: prod,
    2: min,
    3: max,
    5: lambda pair: int(pair[0] > pair[1]),
    6: lambda pair: int(pair[0] < pair[1]),
    7: lambda pair: int(pair[0] == pair[1]),
}


def operate(packet: Packet, operands: list[int]) -> int:
    """Lo que vale el paquete, si sus hijos valen `operands`."""
    if packet.kind == LITERAL:
        return packet.number
    if packet.kind > LITERAL and len(operands) != 2:
        raise NoSolution(
            f"La comparación de la columna {packet.start // 4 + 1} necesita "
            f"dos valores y tiene {len(operands)}."
        )
    return OPERATIONS[packet.kind](operands)


def evaluate(packet: Packet) -> int:
    """Lo que vale el paquete: primero se calculan sus hijos."""
    return operate(packet, [evaluate(child) for child in packet.children])


def part1(transmission: Transmission) -> int:
    """La suma de todas las versiones."""
    return versions(transmission.root)


def part2(transmission: Transmission) -> int:
    """El valor del paquete exterior."""
    return evaluate(transmission.root)
