"""Lo que cuesta simular la cueva."""

from pasoapaso.limits import afford
from pasoapaso.y2021.day11.solution import Cave, patience


def part1(cave: Cave, *, steps: int) -> None:
    """Se paga por pulpo y por paso, y cada uno guarda a sus vecinos."""
    size = len(cave.energy)
    afford("Simular esta cueva", operations=3 * size * steps, memory=450 * size)


def part2(cave: Cave) -> None:
    """Como mucho, todos los pasos que estamos dispuestos a esperar."""
    part1(cave, steps=patience(cave))
