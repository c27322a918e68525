"""Probar todas las formas de repartir los alérgenos entre los ingredientes."""

from itertools import permutations
from math import perm

from pasoapaso.errors import NoSolution
from pasoapaso.limits import afford
from pasoapaso.y2020.day21.solution import Food


def explanations(foods: list[Food]) -> list[tuple[str, ...]]:
    """Cada lista de culpables que cuadra con todas las etiquetas."""
    allergens = sorted({name for food in foods for name in food.allergens})
    pantry = sorted({name for food in foods for name in food.ingredients})
    tries = perm(len(pantry), min(len(allergens), len(pantry), 12))
    afford("Probar cada reparto", operations=tries * 40 * len(foods))
    found = [
        culprits
        for culprits in permutations(pantry, len(allergens))
        if all(
            culprits[allergens.index(allergen)] in food.ingredients
            for food in foods
            for allergen in food.allergens
        )
    ]
    if not found:
        raise NoSolution("Ningún reparto cuadra con las etiquetas.")
    return found


def part1(foods: list[Food]) -> int:
    """Las apariciones de los que no son culpables en ningún reparto."""
    guilty = {name for culprits in explanations(foods) for name in culprits}
    return sum(name not in guilty for f in foods for name in f.ingredients)


def part2(foods: list[Food]) -> str:
    """Los culpables, si solo hay un reparto."""
    first, *others = explanations(foods)
    if others:
        raise NoSolution("Varios repartos cuadran con las etiquetas.")
    return ",".join(first)
