"""Lo que cuesta operar con números enormes."""

from pasoapaso.limits import afford
from pasoapaso.y2020.day18.program import Expression


def part1(homework: list[Expression]) -> None:
    """Cada producto puede tener que recorrer tantas cifras como la línea."""
    digits = sum(line.count("*") * len(line) for line in map("".join, homework))
    afford("Operar con números tan largos", operations=digits // 250)


part2 = part1
