"""El primer intento: escribir el polímero entero, letra por letra."""

from collections import Counter
from itertools import pairwise

from pasoapaso import progress
from pasoapaso.limits import afford
from pasoapaso.y2021.day14.solution import Recipe, Rules

BYTES_PER_LETTER = 10  # Mientras `lengthen` las tiene sueltas en una lista.


def lengthen(polymer: str, rules: Rules) -> str:
    """El polímero después de un paso."""
    grown = [polymer[0]]
    for left, right in pairwise(polymer):
        if new := rules.get(left + right):
            grown.append(new)
        grown.append(right)
    return "".join(grown)


def length(template: str, steps: int) -> int:
    """Las letras que habrá si no falta ninguna regla: los huecos se doblan."""
    gaps = len(template) - 1
    return (gaps << steps) + 1


def grow(recipe: Recipe, steps: int) -> str:
    """El polímero tras esos pasos, si cabe en la memoria."""
    final = length(recipe.template, steps)
    afford(
        "Escribir un polímero que se duplica en cada paso",
        memory=BYTES_PER_LETTER * final,
    )
    polymer = recipe.template
    for _ in range(steps):
        progress.report(len(polymer), final)
        polymer = lengthen(polymer, recipe.rules)
    return polymer


def part1(recipe: Recipe, *, steps: int = 10) -> int:
    """La diferencia entre la letra más común y la más rara, al terminar."""
    totals = Counter(grow(recipe, steps)).values()
    return max(totals) - min(totals)


def part2(recipe: Recipe, *, steps: int = 40) -> int:
    """Lo mismo, aunque con cuarenta pasos no hay memoria que alcance."""
    return part1(recipe, steps=steps)
