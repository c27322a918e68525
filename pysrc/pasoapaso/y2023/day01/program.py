"""La calibración: en cada posición, ¿empieza aquí una cifra?"""

import sys
from pathlib import Path


def parse(text: str) -> list[str]:
    return text.splitlines()


Spellings = dict[str, int]  # Cada forma de escribir una cifra, y su valor.
NUMERALS = {str(value): value for value in range(10)}


def digits(line: str, spellings: Spellings) -> list[int]:
    """Las cifras de la línea, por orden de aparición."""
    return [
        value
        for at in range(len(line))
        for spelling, value in spellings.items()
        if line.startswith(spelling, at)
    ]


def calibration(line: str, spellings: Spellings) -> int:
    """El número que forman la primera y la última."""
    found = digits(line, spellings)
    return 10 * found[0] + found[-1]


def part1(lines: list[str]) -> int:
    return sum(calibration(line, NUMERALS) for line in lines)


NAMES = "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"
WORDS = {name: value for value, name in enumerate(NAMES, start=1)}


def part2(lines: list[str]) -> int:
    return sum(calibration(line, NUMERALS | WORDS) for line in lines)


if __name__ == "__main__":
    path = Path(sys.argv[1] if len(sys.argv) > 1 else "entrada.txt")
    lines = parse(path.read_text("utf-8-sig").rstrip())
    print("Parte 1:", part1(lines))
    print("Parte 2:", part2(lines))
