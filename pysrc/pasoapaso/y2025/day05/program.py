"""Revisar la despensa: en orden, un intervalo solo tropieza con el último."""

import sys
from pathlib import Path

Interval = tuple[int, int]  # El primer número y el último, ambos incluidos.
Pantry = tuple[list[Interval], list[int]]  # Lo que está fresco, y lo que hay.


def parse(text: str) -> Pantry:
    """Los intervalos y, tras la línea en blanco, los ingredientes."""
    above, below = text.split("\n\n")
    pairs = (line.split("-") for line in above.split())
    intervals = [(int(low), int(high)) for low, high in pairs]
    return intervals, [int(line) for line in below.split()]


def is_fresh(item: int, intervals: list[Interval]) -> bool:
    return any(low <= item <= high for low, high in intervals)


def part1(pantry: Pantry) -> int:
    intervals, items = pantry
    return sum(is_fresh(item, intervals) for item in items)


def merge(intervals: list[Interval]) -> list[Interval]:
    """Los mismos números, en bloques ordenados que no se tocan."""
    blocks: list[Interval] = []
    for low, high in sorted(intervals):
        if not blocks or low > blocks[-1][1] + 1:
            blocks.append((low, high))
        else:
            start, end = blocks[-1]
            blocks[-1] = start, max(end, high)
    return blocks


def part2(pantry: Pantry) -> int:
    intervals, _ = pantry
    return sum(end - start + 1 for start, end in merge(intervals))


if __name__ == "__main__":
    path = Path(sys.argv[1] if len(sys.argv) > 1 else "entrada.txt")
    pantry = parse(path.read_text("utf-8-sig").rstrip())
    print("Parte 1:", part1(pantry))
    print("Parte 2:", part2(pantry))
