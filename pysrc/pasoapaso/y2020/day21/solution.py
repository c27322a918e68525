"""Un alérgeno está en un ingrediente común a los platos que lo declaran.

Las intersecciones dejan pocos sospechosos, y el descarte señala al culpable.
"""

from collections.abc import Iterator
from typing import NamedTuple

from pasoapaso import parsing
from pasoapaso.elimination import certainties
from pasoapaso.errors import NoSolution
from pasoapaso.spanish import quote
from pasoapaso.states import last

LABEL = r"([a-z ]+)\(contains ([a-z]+(?:,[a-z]+)*)\)"

Suspects = dict[str, set[str]]  # Los ingredientes que puede ser cada alérgeno.


class Food(NamedTuple):
    """Un plato: todos sus ingredientes, y algunos de sus alérgenos."""

    ingredients: set[str]
    allergens: list[str]


def parse(text: str) -> list[Food]:
    """Un plato por línea."""
    foods = []
    for line in parsing.lines(text):
        listed, declared = line.fields(
            LABEL, "unos ingredientes y, al final, «(contains …)»"
        )
        words = listed.split()
        food = Food(set(words), declared.split(","))
        if not words:
            raise line.error("a este plato le faltan los ingredientes.")
        if len(food.ingredients) < len(words):
            raise line.error("este plato repite algún ingrediente.")
        foods.append(food)
    return foods


def narrowing(foods: list[Food]) -> Iterator[Suspects]:
    """Los sospechosos de cada alérgeno, tras leer cada plato."""
    suspects: Suspects = {}
    for ingredients, allergens in foods:
        for allergen in allergens:
            suspects[allergen] = (
                suspects.get(allergen, ingredients) & ingredients
            )
        yield suspects


def investigate(foods: list[Food]) -> tuple[Suspects, dict[str, str]]:
    """Los sospechosos finales, y los culpables de los que no cabe duda."""
    suspects = last(narrowing(foods))
    if cleared := [allergen for allergen in suspects if not suspects[allergen]]:
        raise NoSolution(
            f"Los platos que declaran {quote(cleared[0])} no tienen ningún "
            "ingrediente en común."
        )
    culprits = certainties(suspects)
    if culprits is None:
        raise NoSolution(
            "Las etiquetas se contradicen: no hay forma de dar a cada alérgeno "
            "un ingrediente distinto."
        )
    return suspects, culprits


def part1(foods: list[Food]) -> int:
    """Cuántas veces aparecen los ingredientes libres de toda sospecha."""
    suspects, _ = investigate(foods)
    risky = set().union(*suspects.values())
    return sum(len(food.ingredients - risky) for food in foods)


def part2(foods: list[Food]) -> str:
    """Los culpables, por el orden alfabético de sus alérgenos."""
    suspects, culprits = investigate(foods)
    if unsure := sorted(suspects.keys() - culprits.keys()):
        raise NoSolution(
            f"Las etiquetas no bastan para decidir: {quote(unsure[0])} puede "
            "estar en más de un ingrediente."
        )
    return ",".join(culprits[allergen] for allergen in sorted(culprits))
