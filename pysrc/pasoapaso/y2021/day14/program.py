"""No escribimos el polímero: contamos cuántas veces contiene cada pareja."""

import sys
from collections import Counter
from itertools import pairwise
from pathlib import Path

Pair = str  # Dos letras seguidas.
Rules = dict[Pair, str]  # La letra que nace en medio de cada pareja.
Recipe = tuple[str, Rules]  # La plantilla y las reglas.


def parse(text: str) -> Recipe:
    """La primera línea es la plantilla; las demás con texto, reglas."""
    template, *lines = [line for line in text.splitlines() if line]
    return template, dict(line.split(" -> ") for line in lines)


Census = Counter[Pair]  # Cuántas veces aparece cada pareja.


def census(polymer: str) -> Census:
    """Las parejas de un polímero que sí podemos escribir."""
    return Counter(left + right for left, right in pairwise(polymer))


def children(pair: Pair, rules: Rules) -> list[Pair]:
    """En qué se convierte una pareja: en dos o, sin regla, en sí misma."""
    if new := rules.get(pair):
        return [pair[0] + new, new + pair[1]]
    return [pair]


def step(pairs: Census, rules: Rules) -> Census:
    """El censo después de un paso."""
    after: Census = Counter()
    for pair, count in pairs.items():
        for child in children(pair, rules):
            after[child] += count
    return after


def letters(recipe: Recipe, steps: int) -> Counter[str]:
    """La primera letra de cada pareja, más la última del polímero."""
    template, rules = recipe
    pairs = census(template)
    for _ in range(steps):
        pairs = step(pairs, rules)
    totals = Counter(template[-1])
    for pair, count in pairs.items():
        totals[pair[0]] += count
    return totals


def part1(recipe: Recipe, steps: int = 10) -> int:
    """Cuánto le saca la letra más común a la más rara."""
    totals = letters(recipe, steps).values()
    return max(totals) - min(totals)


def part2(recipe: Recipe, steps: int = 40) -> int:
    return part1(recipe, steps)


if __name__ == "__main__":
    path = Path(sys.argv[1] if len(sys.argv) > 1 else "entrada.txt")
    recipe = parse(path.read_text("utf-8-sig").rstrip())
    print("Parte 1:", part1(recipe))
    print("Parte 2:", part2(recipe))
