"""Despensas de números cortos, con intervalos que se rozan de mil maneras."""

from random import Random

from pasoapaso.y2025.day05.generate import as_text, pair
from pasoapaso.y2025.day05.solution import Pantry, part1


def fair(pantry: Pantry, text: str) -> bool:
    """Ingredientes distintos, frescos y no; ninguno donde empieza un intervalo.

    Donde acaba, sí: en las entradas de verdad no pasa, pero en el ejemplo del
    enunciado sí.
    """
    intervals, items = pantry
    starts = {low for low, _ in intervals}
    return (
        text == as_text(intervals, items)
        and len(intervals) > 1
        and min(*starts, *items) > 0
        and len(set(items) - starts) == len(items)
        and 0 < part1(pantry) < len(items)
    )


def invent(rng: Random, level: int) -> str:
    """Parejas conflictivas, que además pueden pisarse entre ellas."""
    top = 12 + 9 * level
    while True:
        lefts = [rng.randint(2, top - 10) for _ in range(1 + level // 2)]
        intervals = [
            i for x in lefts for i in pair(rng, x, x + rng.randint(5, 15))
        ]
        rng.shuffle(intervals)
        items = rng.sample(range(1, top + 7), 3 + level // 2)
        if fair(Pantry(intervals, items), text := as_text(intervals, items)):
            return text
