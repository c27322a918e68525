"""El número que sigue: restar hasta que no quede nada, y volver a sumar."""

import sys
from itertools import pairwise
from pathlib import Path

Series = list[int]


def parse(text: str) -> list[Series]:
    """Una serie por línea."""
    return [list(map(int, line.split())) for line in text.splitlines()]


def differences(series: Series) -> Series:
    """Lo que hay de cada número al siguiente."""
    return [after - before for before, after in pairwise(series)]


def following(series: Series) -> int:
    """El último número, más la diferencia que toca."""
    if not any(series):
        return 0
    return series[-1] + following(differences(series))


def part1(report: list[Series]) -> int:
    return sum(following(series) for series in report)


def part2(report: list[Series]) -> int:
    return sum(following(series[::-1]) for series in report)


if __name__ == "__main__":
    path = Path(sys.argv[1] if len(sys.argv) > 1 else "entrada.txt")
    report = parse(path.read_text("utf-8-sig").rstrip())
    print("Parte 1:", part1(report))
    print("Parte 2:", part2(report))
