"""Las contraseñas: cada línea se lee una vez y se juzga de dos maneras."""

import re
import sys
from pathlib import Path

Entry = tuple[int, int, str, str]  # Los dos números, la letra y la contraseña.

PATTERN = r"(\d+)-(\d+) (\w): (\w+)"


def parse(text: str) -> list[Entry]:
    """Las cuatro piezas de cada línea."""
    return [
        (int(first), int(second), letter, password)
        for first, second, letter, password in re.findall(PATTERN, text)
    ]


def fits_count(entry: Entry) -> bool:
    """Si la letra sale entre `first` y `second` veces, ambas incluidas."""
    first, second, letter, password = entry
    return first <= password.count(letter) <= second


def part1(entries: list[Entry]) -> int:
    return sum(fits_count(entry) for entry in entries)


def fits_positions(entry: Entry) -> bool:
    """Si la letra está en una de las dos posiciones, pero no en las dos."""
    first, second, letter, password = entry
    in_first = password[first - 1] == letter
    in_second = password[second - 1] == letter
    return in_first != in_second


def part2(entries: list[Entry]) -> int:
    return sum(fits_positions(entry) for entry in entries)


if __name__ == "__main__":
    path = Path(sys.argv[1] if len(sys.argv) > 1 else "entrada.txt")
    entries = parse(path.read_text("utf-8-sig").rstrip())
    print("Parte 1:", part1(entries))
    print("Parte 2:", part2(entries))
