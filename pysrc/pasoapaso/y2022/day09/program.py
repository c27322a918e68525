"""La cuerda: cada nudo da un paso hacia el de delante, si se le escapa."""

import sys
from collections.abc import Iterator
from pathlib import Path

Cell = complex  # La columna en `real`; la fila, hacia abajo, en `imag`.
Move = tuple[complex, int]  # Un paso, y cuántas veces se da.
Rope = list[Cell]  # De la cabeza a la cola.

STEPS = {"R": 1, "L": -1, "U": -1j, "D": 1j}


def parse(text: str) -> list[Move]:
    """Los movimientos de la cabeza."""
    pairs = map(str.split, text.splitlines())
    return [(STEPS[letter], int(length)) for letter, length in pairs]


def sign(value: float) -> int:
    """−1, 0 o 1."""
    return (value > 0) - (value < 0)


def pull(gap: complex) -> complex:
    """El paso de un nudo que tiene al de delante a `gap` de distancia."""
    if abs(gap.real) <= 1 and abs(gap.imag) <= 1:
        return 0
    return complex(sign(gap.real), sign(gap.imag))


def ropes(moves: list[Move], knots: int) -> Iterator[Rope]:
    """La cuerda al empezar, y tras cada paso de la cabeza."""
    rope = [0j] * knots
    yield rope.copy()
    for step, length in moves:
        for _ in range(length):
            rope[0] += step
            for at in range(1, knots):
                rope[at] += pull(rope[at - 1] - rope[at])
            yield rope.copy()


def part1(moves: list[Move], knots: int = 2) -> int:
    return len({rope[-1] for rope in ropes(moves, knots)})


def part2(moves: list[Move], knots: int = 10) -> int:
    return part1(moves, knots)


if __name__ == "__main__":
    path = Path(sys.argv[1] if len(sys.argv) > 1 else "entrada.txt")
    moves = parse(path.read_text("utf-8-sig").rstrip())
    print("Parte 1:", part1(moves))
    print("Parte 2:", part2(moves))
