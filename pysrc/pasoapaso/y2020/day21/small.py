"""Cartas cortas que se resuelven por descarte, a veces en muchas vueltas."""

import re
from collections.abc import Iterator
from random import Random

from pasoapaso.elimination import eliminate
from pasoapaso.states import last
from pasoapaso.y2020.day21.generate import LETTERS, acquit, dish
from pasoapaso.y2020.day21.solution import Food, narrowing

LABEL = re.compile(r"(?:[a-z]{2,} )+\(contains [a-z]+(?:, [a-z]+){0,2}\)")
# Como en las de verdad, hay nombres que contienen a otros.
ALLERGENS = ["corn", "eggs", "fish", "milk", "nuts", "peanuts", "rye", "soy"]


def fair(foods: list[Food], text: str) -> bool:
    """Hay inocentes y varios culpables, y el descarte los señala a todos."""
    suspects = last(narrowing(foods))
    pantry = set().union(*(food.ingredients for food in foods))
    return (
        all(map(LABEL.fullmatch, text.split("\n")))
        and all(len(set(f.allergens)) == len(f.allergens) for f in foods)
        and pantry.isdisjoint(suspects)
        and 2 <= len(list(eliminate(suspects))) == len(suspects) < len(pantry)
    )


def invent(rng: Random, level: int) -> str:
    """De dos a ocho alérgenos, declarados a solas o en compañía."""
    allergens = rng.sample(ALLERGENS, 2 + 2 * level // 3)
    pantry = [
        first + "".join(rng.choices(LETTERS, k=rng.randint(1, 2)))
        for first in rng.sample(LETTERS, len(allergens) + 7)
    ]
    if level > 5:
        pantry[-1] = rng.choice(pantry[:-1]) + "z"
    culprits, harmless = pantry[: len(allergens)], pantry[len(allergens) :]
    turns = range(len(allergens) + rng.randint(2, 5))
    dishes = [dish(rng, turn, culprits, harmless) for turn in turns]
    for at in range(len(allergens)):
        acquit(rng, dishes, at, [*culprits[at + 1 :], *harmless])
    return "\n".join(
        f"{' '.join(rng.sample(listed, len(listed)))} "
        f"(contains {', '.join(allergens[at] for at in declared)})"
        for listed, declared in rng.sample(dishes, len(dishes))
    )


def smaller(text: str) -> Iterator[str]:
    """Sin un ingrediente, o sin un alérgeno, en todos los platos a la vez."""
    for name in dict.fromkeys(re.findall("[a-z]+", text)):
        rest = re.sub(rf", {name}\b|\b{name},? ", "", text)
        yield re.sub(rf".*\(contains {name}\)\n?", "", rest).rstrip()
