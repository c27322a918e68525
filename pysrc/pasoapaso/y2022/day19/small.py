"""Tres o cuatro planos: la parte 2 cuenta con que haya al menos tres."""

from collections.abc import Iterator
from random import Random

from pasoapaso.workshop.shrinking import renumbered
from pasoapaso.y2022.day19.generate import as_text, draft
from pasoapaso.y2022.day19.solution import SURVIVORS, Blueprint


def fair(plans: list[Blueprint], text: str) -> bool:
    """Uno por línea, numerados desde el 1 y con los precios de siempre."""
    return (
        text == as_text(plans)
        and len(plans) >= SURVIVORS
        and all(
            number == at
            and {a, b, c, d} <= {2, 3, 4}
            and 5 <= min(clay, obsidian) <= max(clay, obsidian) <= 20
            for at, (number, a, b, c, clay, d, obsidian) in enumerate(plans, 1)
        )
    )


def invent(rng: Random, level: int) -> str:
    """Con el nivel bajan los precios, y hay más decisiones que tomar."""
    cheapest = max(7, 13 - level)
    numbers = range(1, rng.choice([4, 5]))
    return as_text(draft(rng, number, cheapest) for number in numbers)


def smaller(text: str) -> Iterator[str]:
    """Sin un tramo de planos, y con los demás numerados otra vez."""
    return renumbered(text, "Blueprint {}")
