"""Dos listas: ordenarlas para emparejar, contarlas para buscar."""

import sys
from collections import Counter
from pathlib import Path

Lists = tuple[list[int], list[int]]  # La de la izquierda y la de la derecha.


def parse(text: str) -> Lists:
    """Los números se alternan: uno de cada lista."""
    numbers = [int(word) for word in text.split()]
    return numbers[0::2], numbers[1::2]


def part1(lists: Lists) -> int:
    """La suma de las distancias entre los que ocupan el mismo puesto."""
    left, right = lists
    pairs = zip(sorted(left), sorted(right), strict=True)
    return sum(abs(a - b) for a, b in pairs)


def part2(lists: Lists) -> int:
    """Cada número de la izquierda, por las veces que sale a la derecha."""
    left, right = lists
    times = Counter(right)
    return sum(number * times[number] for number in left)


if __name__ == "__main__":
    path = Path(sys.argv[1] if len(sys.argv) > 1 else "entrada.txt")
    lists = parse(path.read_text("utf-8-sig").rstrip())
    print("Parte 1:", part1(lists))
    print("Parte 2:", part2(lists))
