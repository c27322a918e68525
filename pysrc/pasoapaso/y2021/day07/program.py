"""¿Dónde nos vemos? En la mediana o, si caminar cansa, junto a la media."""

import sys
from pathlib import Path

Crabs = list[int]  # La posición de cada cangrejo.


def parse(text: str) -> Crabs:
    """Las posiciones, separadas por comas."""
    return [int(position) for position in text.split(",")]


def steady(crabs: Crabs, target: int) -> int:
    """Lo que cuesta reunirlos ahí, a uno por casilla."""
    return sum(abs(crab - target) for crab in crabs)


def part1(crabs: Crabs) -> int:
    """El coste de reunirlos donde está el de en medio."""
    median = sorted(crabs)[len(crabs) // 2]
    return steady(crabs, median)


def rising(crabs: Crabs, target: int) -> int:
    """Lo que cuesta reunirlos ahí, si las casillas valen 1, 2, 3…"""
    distances = (abs(crab - target) for crab in crabs)
    return sum(d * (d + 1) // 2 for d in distances)


def part2(crabs: Crabs) -> int:
    """El coste del mejor de los dos enteros que rodean a la media."""
    below = sum(crabs) // len(crabs)
    return min(rising(crabs, target) for target in [below, below + 1])


if __name__ == "__main__":
    path = Path(sys.argv[1] if len(sys.argv) > 1 else "entrada.txt")
    crabs = parse(path.read_text("utf-8-sig").rstrip())
    print("Parte 1:", part1(crabs))
    print("Parte 2:", part2(crabs))
