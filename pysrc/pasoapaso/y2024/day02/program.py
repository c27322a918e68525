"""Los informes del reactor: una regla sobre los saltos, y un perdón."""

import sys
from itertools import pairwise
from pathlib import Path

Report = list[int]  # Sus niveles, en orden.


def parse(text: str) -> list[Report]:
    """Un informe por línea."""
    return [list(map(int, line.split())) for line in text.splitlines()]


UP, DOWN = {1, 2, 3}, {-1, -2, -3}


def is_safe(report: Report) -> bool:
    """Si todos los saltos son de subida, o todos de bajada, y pequeños."""
    jumps = {after - before for before, after in pairwise(report)}
    return jumps <= UP or jumps <= DOWN


def part1(reports: list[Report]) -> int:
    return sum(map(is_safe, reports))


def without(report: Report, index: int) -> Report:
    """Una copia a la que le falta ese nivel."""
    return report[:index] + report[index + 1 :]


def is_tolerable(report: Report) -> bool:
    """Si queda seguro al quitarle algún nivel."""
    return any(is_safe(without(report, index)) for index in range(len(report)))


def part2(reports: list[Report]) -> int:
    return sum(map(is_tolerable, reports))


if __name__ == "__main__":
    path = Path(sys.argv[1] if len(sys.argv) > 1 else "entrada.txt")
    reports = parse(path.read_text("utf-8-sig").rstrip())
    print("Parte 1:", part1(reports))
    print("Parte 2:", part2(reports))
