"""Cables cruzados: simular un circuito, y ver quién lee cada salida."""

import sys
from operator import and_, or_, xor
from pathlib import Path

Gate = tuple[str, str, str]  # Un cable, una operación y otro cable.
Gates = dict[str, Gate]  # Para cada cable, la puerta que lo escribe.
Circuit = tuple[dict[str, int], Gates]  # Los valores iniciales, y las puertas.


def parse(text: str) -> Circuit:
    top, bottom = text.split("\n\n")
    given = {line[:3]: int(line[-1]) for line in top.splitlines()}
    rows = map(str.split, bottom.splitlines())
    return given, {wire: (a, op, b) for a, op, b, _, wire in rows}


OPERATIONS = {"AND": and_, "OR": or_, "XOR": xor}


def part1(circuit: Circuit) -> int:
    given, gates = circuit
    known = dict(given)

    def value(wire: str) -> int:
        if wire not in known:
            a, op, b = gates[wire]
            known[wire] = OPERATIONS[op](value(a), value(b))
        return known[wire]

    return sum(value(wire) << int(wire[1:]) for wire in gates if wire[0] == "z")


def readers(wire: str, gates: Gates) -> set[str]:
    """Las operaciones de las puertas que leen ese cable."""
    return {op for a, op, b in gates.values() if wire in (a, b)}


def is_well_wired(wire: str, gates: Gates) -> bool:
    """Si el cable va adonde debe ir lo que calcula su puerta."""
    a, op, b = gates[wire]
    if "x00" in (a, b):
        if op == "XOR":
            return wire == "z00"
        return readers(wire, gates) == {"XOR", "AND"}
    if op == "AND":
        return readers(wire, gates) == {"OR"}
    if op == "OR":
        return readers(wire, gates) == {"XOR", "AND"} or wire == max(gates)
    if a[0] in "xy":
        return readers(wire, gates) == {"XOR", "AND"}
    return wire[0] == "z" and wire not in ("z00", max(gates))


def part2(circuit: Circuit) -> str:
    _, gates = circuit
    return ",".join(sorted(w for w in gates if not is_well_wired(w, gates)))


if __name__ == "__main__":
    path = Path(sys.argv[1] if len(sys.argv) > 1 else "entrada.txt")
    circuit = parse(path.read_text("utf-8-sig").rstrip())
    print("Parte 1:", part1(circuit))
    print("Parte 2:", part2(circuit))
