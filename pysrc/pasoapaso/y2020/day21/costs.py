"""Lo que ocupan los sospechosos."""

from pasoapaso.limits import afford
from pasoapaso.y2020.day21.solution import Food


def part1(foods: list[Food]) -> None:
    """Cada alérgeno de un plato puede copiar todos sus ingredientes."""
    pairs = sum(len(food.ingredients) * len(food.allergens) for food in foods)
    afford("Cruzar ingredientes y alérgenos", memory=60 * pairs)


part2 = part1
