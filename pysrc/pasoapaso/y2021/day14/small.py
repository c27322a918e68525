"""Recetas con pocas letras y una regla para cada pareja."""

from collections.abc import Iterator
from random import Random

from pasoapaso.y2021.day14.generate import LETTERS, insertion
from pasoapaso.y2021.day14.solution import (
    Recipe,
    connect,
    generations,
    letters,
    parse,
)

# Contar mal los extremos solo se nota si son la letra más común o la más rara.
# Con el menor alfabeto nunca lo son: así, encoger no destapa otro fallo.
FEWEST = 4


def fair(recipe: Recipe, text: str) -> bool:
    """Están todas las reglas, y todas las letras llegan a nacer."""
    template, rules = recipe
    alphabet = set(rules.values())
    if not (
        min(len(alphabet), len(template)) >= FEWEST
        and alphabet.issuperset(template)
        and set(rules) == {a + b for a in alphabet for b in alphabet}
        and all(pair != 2 * new for pair, new in rules.items())
        and text == _as_text(recipe)
    ):
        return False
    network = connect(recipe)
    history = list(generations(network, 40))
    first, last = template[0], template[-1]
    for steps in 10, 40:
        totals = letters(recipe, network, history[steps])
        counts = [totals.get(letter, 0) for letter in alphabet]
        extremes = {min(counts), max(counts)}
        is_tame = first != last and not extremes & {totals[first], totals[last]}
        if 0 in extremes or (len(alphabet) == FEWEST and not is_tame):
            return False
    return True


def invent(rng: Random, level: int) -> str:
    """Con parejas repetidas, y cualquier letra en los extremos."""
    alphabet = "".join(rng.sample(LETTERS[:10], FEWEST + level // 3))
    pairs = [a + b for a in alphabet for b in alphabet]
    while True:
        rng.shuffle(pairs)
        rules = {pair: insertion(rng, alphabet, pair) for pair in pairs}
        recipe = Recipe("".join(rng.choices(alphabet, k=20)), rules)
        if fair(recipe, text := _as_text(recipe)):
            return text


def smaller(text: str) -> Iterator[str]:
    """La receta con una letra menos, que se funde con otra."""
    template, rules = parse(text)
    alphabet = sorted(set(rules.values()))
    for gone in alphabet if len(alphabet) > FEWEST + 1 else []:
        for heir in alphabet:
            kept = {
                pair: new.replace(gone, heir)
                for pair, new in rules.items()
                if gone not in pair
            }
            yield _as_text(Recipe(template.replace(gone, heir), kept))


def _as_text(recipe: Recipe) -> str:
    rules = (f"{pair} -> {new}" for pair, new in recipe.rules.items())
    return "\n".join([recipe.template, "", *rules])
