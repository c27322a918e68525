"""Cada vez más hondo: entre dos ventanas seguidas deciden sus extremos."""

import sys
from itertools import pairwise
from pathlib import Path

Depths = list[int]


def parse(text: str) -> Depths:
    """Una profundidad por línea."""
    return [int(line) for line in text.splitlines()]


def part1(depths: Depths) -> int:
    """Cuántas medidas son mayores que la anterior."""
    return sum(after > before for before, after in pairwise(depths))


def part2(depths: Depths, window: int = 3) -> int:
    """Cuántas ventanas suman más que la anterior."""
    pairs = zip(depths, depths[window:], strict=False)
    return sum(entering > leaving for leaving, entering in pairs)


if __name__ == "__main__":
    path = Path(sys.argv[1] if len(sys.argv) > 1 else "entrada.txt")
    depths = parse(path.read_text("utf-8-sig").rstrip())
    print("Parte 1:", part1(depths))
    print("Parte 2:", part2(depths))
