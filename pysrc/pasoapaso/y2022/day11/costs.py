"""Con alivio, los números que hay que guardar crecen con las rondas."""

from pasoapaso.limits import afford
from pasoapaso.y2022.day11.model import Troop


def part1(troop: Troop, *, rounds: int = 20) -> None:
    """El módulo gana bit y medio por cada inspección posible."""
    items = sum(len(monkey.items) for monkey in troop)
    inspections = rounds * len(troop)
    operations = items * inspections * (1 + inspections // 400) ** 2
    afford("Jugar tantas rondas con alivio", operations=operations)
