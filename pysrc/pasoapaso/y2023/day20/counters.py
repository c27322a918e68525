"""Los contadores que esconde el circuito, reconocidos cable por cable."""

from typing import NamedTuple

from pasoapaso.y2023.day20.model import (
    CONJUNCTION,
    FLIP_FLOP,
    GOAL,
    SOURCE,
    Circuit,
    Module,
)


class Counter(NamedTuple):
    """Una cadena de biestables, que vuelve a cero al llegar a `period`."""

    bits: list[str]  # Empezando por el de las unidades.
    hub: str  # La conjunción que los vigila.
    inverter: str
    period: int


class Unlike(Exception):
    """El circuito no es de contadores; su argumento es el módulo que falla."""


def read_period(circuit: Circuit, bits: list[str], hub: str) -> int:
    """Un 1 por cada biestable que tiene un cable hacia su vigía."""
    return sum(
        1 << i for i, bit in enumerate(bits) if hub in circuit[bit].targets
    )


def wire(counters: list[Counter], last: str) -> Circuit:
    """El circuito de esos contadores, que avisan a la conjunción `last`."""
    circuit = {SOURCE: Module("", [counter.bits[0] for counter in counters])}
    for bits, hub, inverter, period in counters:
        for i, bit in enumerate(bits):
            targets = bits[i + 1 : i + 2] + [hub] * (period >> i & 1)
            circuit[bit] = Module(FLIP_FLOP, targets)
        zeros = [bit for i, bit in enumerate(bits) if not period >> i & 1]
        circuit[hub] = Module(CONJUNCTION, [bits[0], *zeros, inverter])
        circuit[inverter] = Module(CONJUNCTION, [last])
    return circuit | {last: Module(CONJUNCTION, [GOAL])}


def recognise(circuit: Circuit) -> tuple[list[Counter], str]:
    """Los argumentos con los que `wire` daría este mismo circuito."""
    taken: set[str] = set()

    def among(name: str, kind: str) -> list[str]:
        targets = circuit[name].targets
        return [t for t in targets if t in circuit and circuit[t].kind == kind]

    def only(name: str, kind: str) -> str:
        if len(found := among(name, kind)) != 1:
            raise Unlike(name)
        return found[0]

    def take(name: str) -> str:
        if name in taken:
            raise Unlike(name)
        taken.add(name)
        return name

    counters = []
    for first in among(SOURCE, FLIP_FLOP):
        bits, hub = [take(first)], take(only(first, CONJUNCTION))
        while among(bits[-1], FLIP_FLOP):
            bits.append(take(only(bits[-1], FLIP_FLOP)))
        inverter = take(only(hub, CONJUNCTION))
        period = read_period(circuit, bits, hub)
        counters.append(Counter(bits, hub, inverter, period))
    if not counters:
        raise Unlike(SOURCE)
    last = take(only(counters[0].inverter, CONJUNCTION))
    plan = wire(counters, last)
    for name, (_, targets) in circuit.items():
        if name not in plan or sorted(targets) != sorted(plan[name].targets):
            raise Unlike(name)
    if GOAL in circuit:
        raise Unlike(GOAL)
    return counters, last
