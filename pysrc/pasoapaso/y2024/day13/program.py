"""La garra y el premio: dos ecuaciones dicen cuánto hay que pulsar."""

import re
import sys
from math import inf
from pathlib import Path

Machine = tuple[int, ...]  # La X y la Y del botón A, del B y del premio.
Presses = tuple[int, int]  # Cuántas veces se pulsa A, y cuántas B.


def parse(text: str) -> list[Machine]:
    """Los seis números de cada bloque."""
    blocks = text.split("\n\n")
    return [tuple(map(int, re.findall(r"\d+", block))) for block in blocks]


def one_by_one(machine: Machine) -> list[Presses]:
    """Pocas pulsaciones de un botón, y del otro, las que pida la X."""
    ax, _, bx, _, x, _ = machine
    few = range(max(100, ax, bx) + 1)
    few_of_a = [(a, (x - a * ax) // bx) for a in few]
    return few_of_a + [((x - b * bx) // ax, b) for b in few]


def tokens(machine: Machine, guesses: list[Presses], limit: float) -> int:
    """Las fichas del intento más barato que acierta, o 0 si no hay ninguno."""
    ax, ay, bx, by, x, y = machine
    costs = [
        3 * a + b
        for a, b in guesses
        if (a * ax + b * bx, a * ay + b * by) == (x, y)
        if min(a, b) >= 0 and max(a, b) <= limit
    ]
    return min(costs, default=0)


def part1(machines: list[Machine]) -> int:
    return sum(tokens(m, one_by_one(m), 100) for m in machines)


def solved(machine: Machine) -> list[Presses]:
    """El único intento que puede acertar, salvo con botones paralelos."""
    ax, ay, bx, by, x, y = machine
    if det := ax * by - ay * bx:
        return [((x * by - y * bx) // det, (ax * y - ay * x) // det)]
    return one_by_one(machine)


def part2(machines: list[Machine], shift: int = 10**13) -> int:
    moved = [(*buttons, x + shift, y + shift) for *buttons, x, y in machines]
    return sum(tokens(machine, solved(machine), inf) for machine in moved)


if __name__ == "__main__":
    path = Path(sys.argv[1] if len(sys.argv) > 1 else "entrada.txt")
    machines = parse(path.read_text("utf-8-sig").rstrip())
    print("Parte 1:", part1(machines))
    print("Parte 2:", part2(machines))
