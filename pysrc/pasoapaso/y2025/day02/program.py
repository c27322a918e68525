"""Los códigos con eco: se fabrican multiplicando, en vez de buscarlos."""

import re
import sys
from pathlib import Path

Interval = tuple[int, int]  # El primer número y el último, ambos incluidos.


def parse(text: str) -> list[Interval]:
    """Los intervalos, estén en una línea o en varias."""
    return [(int(a), int(b)) for a, b in re.findall(r"(\d+)-(\d+)", text)]


def stamp(size: int, copies: int) -> int:
    """Por cuánto se multiplica un bloque de `size` cifras para repetirlo."""
    return sum(10 ** (size * place) for place in range(copies))


def echoes(interval: Interval, size: int, copies: int) -> range:
    """Los números del intervalo que son tantas copias de un bloque así."""
    low, high = interval
    step = stamp(size, copies)
    first = max(10 ** (size - 1), (low + step - 1) // step)
    last = min(10**size - 1, high // step)
    return range(first * step, last * step + 1, step)


def all_echoes(interval: Interval, copies: int) -> list[int]:
    """Lo mismo, con bloques de cualquier tamaño que pueda caber."""
    digits = len(str(interval[1]))
    sizes = range(1, digits // copies + 1)
    return [code for size in sizes for code in echoes(interval, size, copies)]


def part1(intervals: list[Interval]) -> int:
    return sum(sum(all_echoes(interval, 2)) for interval in intervals)


def invalid(interval: Interval) -> set[int]:
    """Los que repiten un bloque dos veces o más, cada uno una sola vez."""
    options = range(2, len(str(interval[1])) + 1)
    return {code for copies in options for code in all_echoes(interval, copies)}


def part2(intervals: list[Interval]) -> int:
    return sum(sum(invalid(interval)) for interval in intervals)


if __name__ == "__main__":
    path = Path(sys.argv[1] if len(sys.argv) > 1 else "entrada.txt")
    intervals = parse(path.read_text("utf-8-sig").rstrip())
    print("Parte 1:", part1(intervals))
    print("Parte 2:", part2(intervals))
