"""Los gastos: parejas y tríos son la misma búsqueda, con otro tamaño."""

import sys
from itertools import combinations
from math import prod
from pathlib import Path

Expenses = list[int]


def parse(text: str) -> Expenses:
    """Los gastos, uno por línea."""
    return [int(line) for line in text.splitlines()]


def find_group(expenses: Expenses, size: int, target: int) -> tuple[int, ...]:
    """El primer grupo de `size` gastos que suma `target`."""
    groups = combinations(expenses, size)
    return next(group for group in groups if sum(group) == target)


def part1(expenses: Expenses, target: int = 2020) -> int:
    return prod(find_group(expenses, 2, target))


def part2(expenses: Expenses, target: int = 2020) -> int:
    return prod(find_group(expenses, 3, target))


if __name__ == "__main__":
    path = Path(sys.argv[1] if len(sys.argv) > 1 else "entrada.txt")
    expenses = parse(path.read_text("utf-8-sig").rstrip())
    print("Parte 1:", part1(expenses))
    print("Parte 2:", part2(expenses))
