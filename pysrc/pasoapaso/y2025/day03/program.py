"""Las baterías: la mejor cifra que deje sitio a las demás, una y otra vez."""

import sys
from itertools import combinations
from pathlib import Path

Bank = str  # Una cifra por batería.


def parse(text: str) -> list[Bank]:
    """Un banco por línea."""
    return text.splitlines()


def best_pair(bank: Bank) -> int:
    """El mayor número de dos cifras, probando todos."""
    return int(max(tens + units for tens, units in combinations(bank, 2)))


def part1(banks: list[Bank]) -> int:
    return sum(best_pair(bank) for bank in banks)


def largest(bank: Bank, digits: int) -> int:
    """El mayor número que se forma con tantas cifras, sin cambiar su orden."""
    chosen, start = "", 0
    for reserved in reversed(range(digits)):
        window = bank[start : len(bank) - reserved]
        best = max(window)
        chosen += best
        start += window.index(best) + 1
    return int(chosen)


def part2(banks: list[Bank], digits: int = 12) -> int:
    return sum(largest(bank, digits) for bank in banks)


if __name__ == "__main__":
    path = Path(sys.argv[1] if len(sys.argv) > 1 else "entrada.txt")
    banks = parse(path.read_text("utf-8-sig").rstrip())
    print("Parte 1:", part1(banks))
    print("Parte 2:", part2(banks))
