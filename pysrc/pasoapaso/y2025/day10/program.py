"""Botones para todo: decide cuáles van un número impar de veces, y divide."""

import sys
from collections import defaultdict
from functools import cache
from math import inf
from operator import add, sub
from pathlib import Path

Vector = tuple[int, ...]  # Un número por posición.
Machine = tuple[Vector, list[Vector], Vector]  # Luces, botones y objetivos.


def read_machine(line: str) -> Machine:
    """Cada botón queda como un vector, con un 1 en lo que toca."""
    pattern, *lists = (word[1:-1] for word in line.split())
    *wires, targets = (tuple(map(int, text.split(","))) for text in lists)
    lights = tuple(int(symbol == "#") for symbol in pattern)
    buttons = [tuple(int(at in w) for at in range(len(lights))) for w in wires]
    return lights, buttons, targets


def parse(text: str) -> list[Machine]:
    return [read_machine(line) for line in text.splitlines()]


Chord = tuple[int, Vector]  # Cuántos botones pulsa, y qué suma cada posición.


def parity(vector: Vector) -> Vector:
    return tuple(value % 2 for value in vector)


def chords(buttons: list[Vector]) -> dict[Vector, list[Chord]]:
    """Todos los acordes, agrupados por las luces que dejan encendidas."""
    found: list[Chord] = [(0, (0,) * len(buttons[0]))]
    for button in buttons:
        found += [(n + 1, tuple(map(add, sums, button))) for n, sums in found]
    table = defaultdict(list)
    for size, sums in found:
        table[parity(sums)].append((size, sums))
    return table


def part1(machines: list[Machine]) -> int:
    groups = (chords(buttons)[lights] for lights, buttons, _ in machines)
    return sum(min(size for size, _ in group) for group in groups)


def presses(buttons: list[Vector], targets: Vector) -> float:
    """Las menos pulsaciones que dan los objetivos, o infinito."""
    table = chords(buttons)

    @cache
    def fewest(missing: Vector) -> float:
        if not any(missing):
            return 0
        best = inf
        for size, sums in table[parity(missing)]:
            half = tuple(left // 2 for left in map(sub, missing, sums))
            if min(half) >= 0:
                best = min(best, size + 2 * fewest(half))
        return best

    return fewest(targets)


def part2(machines: list[Machine]) -> int:
    return int(sum(presses(buttons, goal) for _, buttons, goal in machines))


if __name__ == "__main__":
    path = Path(sys.argv[1] if len(sys.argv) > 1 else "entrada.txt")
    machines = parse(path.read_text("utf-8-sig").rstrip())
    print("Parte 1:", part1(machines))
    print("Parte 2:", part2(machines))
