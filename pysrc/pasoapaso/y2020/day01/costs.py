"""Lo que cuesta buscar los tríos."""

from pasoapaso.limits import afford
from pasoapaso.y2020.day01.solution import Expenses, anchors


def part2(expenses: Expenses, *, target: int) -> None:
    """Cada gasto pequeño recorre la lista entera."""
    small = len(anchors(sorted(expenses), target))
    afford("Buscar los tríos", operations=3 * small * len(expenses))
