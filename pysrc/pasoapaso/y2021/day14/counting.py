"""La idea en su forma más corta: un `Counter` de parejas.

Trae las dos maneras de volver de las parejas a las letras.
"""

from collections import Counter
from itertools import pairwise

from pasoapaso.y2021.day14.solution import Pair, Recipe, Rules, spread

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


def letters_by_tally(recipe: Recipe, steps: int) -> Counter[str]:
    """Las dos letras de cada pareja, menos las que contamos dos veces."""
    template, rules = recipe
    pairs = census(template)
    twice = Counter(template)
    twice.subtract(template[0] + template[-1])
    for _ in range(steps):
        for pair in pairs.keys() & rules.keys():
            twice[rules[pair]] += pairs[pair]
        pairs = step(pairs, rules)
    both: Counter[str] = Counter()
    for pair, count in pairs.items():
        for letter in pair:
            both[letter] += count
    return both - twice


def letters_by_first(recipe: Recipe, steps: int) -> Counter[str]:
    """La primera letra de cada pareja, más la última del polímero."""
    template, rules = recipe
    pairs = census(template)
    for _ in range(steps):
        pairs = step(pairs, rules)
    totals = Counter(template[-1])
    for pair, count in pairs.items():
        totals[pair[0]] += count
    return totals


def part1(recipe: Recipe, *, steps: int = 10) -> int:
    """La diferencia entre la letra más común y la más rara, al terminar."""
    return spread(letters_by_first(recipe, steps))


def part2(recipe: Recipe, *, steps: int = 40) -> int:
    """Lo mismo, treinta pasos más tarde."""
    return spread(letters_by_first(recipe, steps))
