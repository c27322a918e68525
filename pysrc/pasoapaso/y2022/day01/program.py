"""Las provisiones: un total por elfo, y de ellos, los mayores."""

import sys
from pathlib import Path

Bag = list[int]  # Las calorías de cada cosa que lleva un elfo.


def parse(text: str) -> list[Bag]:
    """Una bolsa por cada grupo de líneas."""
    return [list(map(int, group.split())) for group in text.split("\n\n")]


def part1(bags: list[Bag]) -> int:
    return max(map(sum, bags))


def part2(bags: list[Bag], places: int = 3) -> int:
    totals = sorted(map(sum, bags), reverse=True)
    return sum(totals[:places])


if __name__ == "__main__":
    path = Path(sys.argv[1] if len(sys.argv) > 1 else "entrada.txt")
    bags = parse(path.read_text("utf-8-sig").rstrip())
    print("Parte 1:", part1(bags))
    print("Parte 2:", part2(bags))
