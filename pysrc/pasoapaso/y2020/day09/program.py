"""El intruso: dos ventanas que recorren la lista sin retroceder nunca."""

import sys
from pathlib import Path


def parse(text: str) -> list[int]:
    """Un número por línea."""
    return [int(line) for line in text.splitlines()]


def has_pair(window: set[int], target: int) -> bool:
    """Si dos valores distintos de la ventana suman `target`."""
    return any(target - x in window and target - x != x for x in window)


def part1(numbers: list[int], preamble: int = 25) -> int:
    """El primer número que no es suma de dos de los que lo preceden."""
    for at in range(preamble, len(numbers)):
        window = set(numbers[at - preamble : at])
        if not has_pair(window, numbers[at]):
            return numbers[at]
    raise ValueError("Todos los números cumplen la regla.")


def find_run(numbers: list[int], target: int) -> list[int]:
    """El primer tramo de al menos dos números que suma `target`."""
    tail = total = 0
    for head, number in enumerate(numbers):
        total += number
        while total > target:
            total -= numbers[tail]
            tail += 1
        if total == target and tail < head:
            return numbers[tail : head + 1]
    raise ValueError("Ningún tramo tiene esa suma.")


def part2(numbers: list[int], preamble: int = 25) -> int:
    run = find_run(numbers, part1(numbers, preamble))
    return min(run) + max(run)


if __name__ == "__main__":
    path = Path(sys.argv[1] if len(sys.argv) > 1 else "entrada.txt")
    numbers = parse(path.read_text("utf-8-sig").rstrip())
    print("Parte 1:", part1(numbers))
    print("Parte 2:", part2(numbers))
