"""Un alérgeno está en un ingrediente común a los platos que lo declaran."""

import sys
from pathlib import Path

Food = tuple[set[str], list[str]]  # Sus ingredientes y lo que declara.


def parse(text: str) -> list[Food]:
    """Un plato por línea."""
    foods = []
    for line in text.splitlines():
        listed, declared = line.rstrip(")").split(" (contains ")
        foods.append((set(listed.split()), declared.replace(",", " ").split()))
    return foods


Suspects = dict[str, set[str]]  # Los ingredientes que puede ser cada alérgeno.


def find_suspects(foods: list[Food]) -> Suspects:
    """Para cada alérgeno, lo que llevan todos los platos que lo declaran."""
    suspects: Suspects = {}
    for ingredients, allergens in foods:
        for allergen in allergens:
            so_far = suspects.get(allergen, ingredients)
            suspects[allergen] = so_far & ingredients
    return suspects


def part1(foods: list[Food]) -> int:
    """Cuántas veces aparecen los ingredientes libres de toda sospecha."""
    risky = set().union(*find_suspects(foods).values())
    return sum(len(ingredients - risky) for ingredients, _ in foods)


def accuse(suspects: Suspects) -> dict[str, str]:
    """El ingrediente de cada alérgeno, por descarte."""
    culprits = {}
    while suspects:
        allergen = min(suspects, key=lambda each: len(suspects[each]))
        (culprit,) = suspects[allergen]
        culprits[allergen] = culprit
        others = suspects.keys() - {allergen}
        suspects = {other: suspects[other] - {culprit} for other in others}
    return culprits


def part2(foods: list[Food]) -> str:
    """Los culpables, por el orden alfabético de sus alérgenos."""
    culprits = accuse(find_suspects(foods))
    return ",".join(culprits[allergen] for allergen in sorted(culprits))


if __name__ == "__main__":
    path = Path(sys.argv[1] if len(sys.argv) > 1 else "entrada.txt")
    foods = parse(path.read_text("utf-8-sig").rstrip())
    print("Parte 1:", part1(foods))
    print("Parte 2:", part2(foods))
