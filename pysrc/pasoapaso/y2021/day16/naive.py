"""Sin recursión: una lista con todos los paquetes, calculada desde el final."""

from pasoapaso.errors import NoSolution
from pasoapaso.limits import afford
from pasoapaso.y2021.day16.solution import Packet, Transmission


def by_levels(root: Packet) -> list[Packet]:
    """Todos los paquetes, cada uno antes que sus hijos."""
    packets = [root]
    for packet in packets:
        packets += packet.children
    return packets


def combine(kind: int, a: int, b: int) -> int:
    """La operación de ese tipo, con solo dos valores."""
    if kind == 1:
        return a * b
    low, high = sorted([a, b])
    return int({0: a + b, 2: low, 3: high, 5: a > b, 6: a < b, 7: a == b}[kind])


def part1(transmission: Transmission) -> int:
    """La suma de todas las versiones."""
    return sum(packet.version for packet in by_levels(transmission.root))


def part2(transmission: Transmission) -> int:
    """El valor del paquete exterior."""
    cost = len(transmission.bits) ** 2 // 10_000
    afford("Operar con una transmisión tan larga", operations=cost)
    values: dict[int, int] = {}
    for packet in reversed(by_levels(transmission.root)):
        operands = [values.pop(child.start) for child in packet.children]
        if packet.kind in (5, 6, 7) and len(operands) != 2:
            raise NoSolution("Hay una comparación que no tiene dos valores.")
        value, *others = operands or [packet.number]
        for other in others:
            value = combine(packet.kind, value, other)
        values[packet.start] = value
    return values[0]
