"""El circuito se simula por oleadas, y se repara contra el plano de un sumador.

La parte 2 no supone de qué clase son los intercambios, ni que estén cerca.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from pasoapaso import caveats, parsing
from pasoapaso.errors import InputError, NoSolution
from pasoapaso.spanish import count, listing
from pasoapaso.y2024.day24.program import OPERATIONS, Gates
from pasoapaso.y2024.day24.repair import (
    PAIRS,
    Names,
    Piece,
    Swaps,
    Wiring,
    adder,
    conjunction,
    repairs,
    walk,
)

Values = dict[str, int]

GIVEN = r"([xy]\d\d): *([01])"
WIRE = r"([xyz]\d\d|[a-w][a-z\d]{2})"
GATE = rf"{WIRE} +(and|or|xor) +{WIRE} *-> *{WIRE}"


class Circuit(NamedTuple):
    """Los valores de los cables x e y, y la puerta que escribe cada otro."""

    given: Values
    gates: Gates

    @property
    def outputs(self) -> list[str]:
        """Los cables z, desde z00."""
        return sorted(wire for wire in self.gates if wire[0] == "z")

    def swapped(self, swaps: Swaps) -> "Circuit":
        """El circuito con esas salidas intercambiadas."""
        gates = {swaps.get(w, w): gate for w, gate in self.gates.items()}
        return Circuit(self.given, gates)


def parse(text: str) -> Circuit:
    """El circuito, si cada cable recibe su valor de un solo sitio."""
    top, bottom = parsing.sections(text, "los valores iniciales", "las puertas")
    given: Values = {}
    gates: Gates = {}
    for line in top:
        wire, bit = line.fields(GIVEN, "un valor como «x07: 1»")
        if wire in given:
            raise line.error(f"el cable {wire} ya tenía un valor.")
        given[wire] = int(bit)
    for line in bottom:
        a, op, b, wire = line.fields(GATE, "algo como «x07 AND abc -> z07»")
        if wire[0] in "xy":
            raise line.error(f"{wire} es de entrada: no lo escribe una puerta.")
        if wire in gates:
            raise line.error(f"ya hay otra puerta que escribe en {wire}.")
        gates[wire] = a, op.upper(), b
    for line, (a, _, b) in zip(bottom, gates.values(), strict=True):
        for wire in a, b:
            if wire not in gates and wire not in given:
                raise line.error(
                    f"nada da valor al cable {wire}. ¿Falta alguna línea?"
                )
    circuit = Circuit(given, gates)
    for bit_number in range(len(circuit.outputs) or 1):
        if (wire := f"z{bit_number:02}") not in gates:
            raise InputError(f"ninguna puerta escribe en {wire}.")
    return circuit


def waves(circuit: Circuit) -> Iterator[Values]:
    """Los valores iniciales y, después, los que permite calcular cada tanda."""
    listeners = defaultdict(list)
    for wire, (a, _, b) in circuit.gates.items():
        listeners[a].append(wire)
        listeners[b].append(wire)
    known: Values = {}
    fresh = circuit.given
    while fresh:
        yield fresh
        known |= fresh
        woken = [wire for source in fresh for wire in listeners[source]]
        fresh = {}
        for wire in woken:
            a, op, b = circuit.gates[wire]
            if a in known and b in known:
                fresh[wire] = OPERATIONS[op](known[a], known[b])


def simulate(circuit: Circuit) -> Values:
    """El valor de cada cable, salvo los que dependen de un bucle."""
    return {wire: bit for wave in waves(circuit) for wire, bit in wave.items()}


def spelled(values: Values, letter: str) -> int:
    """El número que forman los cables con esa inicial."""
    return sum(v << int(w[1:]) for w, v in values.items() if w[0] == letter)


def part1(circuit: Circuit) -> int:
    """El número que sale por los cables z."""
    values = simulate(circuit)
    for wire in circuit.outputs:
        if wire not in values:
            raise NoSolution(
                f"El cable {wire} nunca recibe un valor: depende de un bucle "
                "de puertas que se esperan unas a otras."
            )
    return spelled(values, "z")


class Repair(NamedTuple):
    """Un plano, y cómo hacer que el circuito lo cumpla."""

    plan: list[Piece]
    swaps: Swaps
    names: Names  # Ya con los intercambios hechos.

    @property
    def is_adder(self) -> bool:
        """Si no lo es, calcula «x AND y»."""
        return self.plan[0].op == "XOR"


def blueprint(circuit: Circuit) -> list[Piece]:
    """El plano que tiene las mismas entradas, puertas y salidas."""
    bits = len(circuit.given) // 2
    inputs = {f"{letter}{bit:02}" for letter in "xy" for bit in range(bits)}
    if circuit.given.keys() != inputs:
        raise InputError(
            "para sumarlos, x e y deben tener los mismos bits, seguidos desde "
            "el 00."
        )
    ops = Counter(op for _, op, _ in circuit.gates.values())
    for plan in adder(bits), conjunction(bits):
        outputs = [piece.role for piece in plan if piece.role[0] == "z"]
        if (Counter(p.op for p in plan), outputs) == (ops, circuit.outputs):
            return plan
    theirs = listing(f"{ops[op]} {op}" for op in ("XOR", "AND", "OR"))
    raise InputError(
        "la parte 2 repara sumadores, y este circuito no tiene sus piezas: "
        f"con {count(bits, 'bit')} harían falta {2 * bits - 1} XOR, "
        f"{2 * bits - 1} AND y {bits - 1} OR, y salidas hasta z{bits:02}. "
        f"Tiene {theirs}, y llega a {circuit.outputs[-1]}."
    )


def mend(circuit: Circuit) -> Repair:
    """La reparación más corta que encontramos."""
    plan = blueprint(circuit)
    wiring: Wiring = {
        (op, frozenset((a, b))): wire
        for wire, (a, op, b) in circuit.gates.items()
    }
    found = [*repairs(plan, wiring, {}, wide=False)]
    found = found or [*repairs(plan, wiring, {}, wide=True)]
    if not found:
        _, stuck = walk(plan, wiring, {})
        assert stuck
        raise InputError(
            f"no encontramos {PAIRS} parejas de salidas, ni menos, que reparen "
            f"este circuito. Se aparta del plano por primera vez en el bit "
            f"{stuck.bit}: puede tener más cruces, o un diseño distinto."
        )
    swaps = min(found, key=len)
    if not swaps:
        raise NoSolution("El circuito ya funciona: no hay nada que reparar.")
    if any(len(s) == len(swaps) and s.keys() != swaps.keys() for s in found):
        caveats.warn("Hay otra reparación igual de corta, con otros cables.")
    return Repair(plan, swaps, walk(plan, wiring, swaps)[0])


def part2(circuit: Circuit) -> str:
    """Los cables que hay que intercambiar, por orden alfabético."""
    repair = mend(circuit)
    if not repair.is_adder:
        caveats.warn(
            "Este circuito solo tiene puertas AND: lo hemos reparado para que "
            "calcule «x AND y», como el ejemplo del enunciado, y no una suma."
        )
    elif (pairs := len(repair.swaps) // 2) < PAIRS:
        caveats.warn(
            f"Este circuito se repara con {count(pairs, 'intercambio')}; los "
            f"del puzle necesitan {PAIRS}."
        )
    return ",".join(sorted(repair.swaps))
