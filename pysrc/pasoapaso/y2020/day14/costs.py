"""Lo que cuesta saber qué escrituras se pisan."""

from pasoapaso.limits import afford
from pasoapaso.y2020.day14.solution import Program


def part2(program: Program) -> None:
    """Cada una se cruza con todas las demás."""
    afford("Cruzar las escrituras", operations=len(program) ** 2 // 10)
