"""El reactor: cajas que suman y cajas que restan lo contado de más."""

import re
import sys
from collections import Counter
from itertools import product
from math import prod
from pathlib import Path

Interval = tuple[int, int]  # Como en `range`: el final se queda fuera.
Box = tuple[Interval, ...]  # Un intervalo por eje.
Step = tuple[bool, Box]  # Si enciende, y qué.


def read_box(line: str) -> Box:
    """Los tres intervalos de una línea."""
    ends = re.findall(r"(-?\d+)\.\.(-?\d+)", line)
    return tuple((int(first), int(last) + 1) for first, last in ends)


def parse(text: str) -> list[Step]:
    """Los pasos, en orden."""
    lines = text.splitlines()
    return [(line.startswith("on"), read_box(line)) for line in lines]


def part1(steps: list[Step], radius: int = 50) -> int:
    lit: set[tuple[int, ...]] = set()
    for on, box in steps:
        sides = [range(max(a, -radius), min(b, radius + 1)) for a, b in box]
        if on:
            lit.update(product(*sides))
        else:
            lit.difference_update(product(*sides))
    return len(lit)


def touch(one: Box, other: Box) -> bool:
    """Si las cajas comparten algún cubo: han de solaparse en los tres ejes."""
    axes = zip(one, other, strict=True)
    return all(a < d and c < b for (a, b), (c, d) in axes)


def common(one: Box, other: Box) -> Box:
    """Lo que comparten dos cajas que se tocan."""
    axes = zip(one, other, strict=True)
    return tuple((max(a, c), min(b, d)) for (a, b), (c, d) in axes)


Ledger = dict[Box, int]  # Cuántas veces cuenta cada caja, con su signo.


def apply(ledger: Ledger, step: Step) -> Ledger:
    """Las cuentas tras el paso: su caja se pone a cero y, si toca, a uno."""
    on, box = step
    after = Counter(ledger)
    for entry, times in ledger.items():
        if touch(entry, box):
            after[common(entry, box)] -= times
    if on:
        after[box] += 1
    return {entry: times for entry, times in after.items() if times}


def volume(box: Box) -> int:
    """Cuántos cubos tiene la caja."""
    return prod(stop - start for start, stop in box)


def part2(steps: list[Step]) -> int:
    ledger: Ledger = {}
    for step in steps:
        ledger = apply(ledger, step)
    return sum(times * volume(box) for box, times in ledger.items())


if __name__ == "__main__":
    path = Path(sys.argv[1] if len(sys.argv) > 1 else "entrada.txt")
    steps = parse(path.read_text("utf-8-sig").rstrip())
    print("Parte 1:", part1(steps))
    print("Parte 2:", part2(steps))
