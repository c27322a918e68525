"""Cada manantial mueve todos los contadores, que se ensanchan con las dudas."""

from pasoapaso.limits import afford
from pasoapaso.y2023.day12.solution import Row


def part1(rows: list[Row]) -> None:
    """Solo pesan las filas de miles de manantiales."""
    part2(rows, copies=1)


def part2(rows: list[Row], *, copies: int = 5) -> None:
    """El coste va con el cubo de las copias."""
    operations = 0
    for springs, _ in rows:
        length = (len(springs) + 1) * copies
        doubts = (springs.count("?") + 1) * copies
        operations += length * (3 + length * doubts // 500)
    afford("Contar filas tan largas", operations=operations)
