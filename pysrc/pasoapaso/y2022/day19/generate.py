"""Planos con los precios de los de verdad: muchos no dan nada en 24 minutos."""

from collections.abc import Iterable
from random import Random

from pasoapaso.y2022.day19.solution import TEMPLATE, Blueprint


def generate(rng: Random, size: int) -> str:
    """`size` planos. Si son pocos, tiran a caros, que se resuelven antes."""
    cheapest = 7 if size >= 10 else 14
    return as_text(draft(rng, n + 1, cheapest) for n in range(size))


def draft(rng: Random, number: int, cheapest: int) -> Blueprint:
    """Un plano que pide al menos `cheapest` de obsidiana."""
    a, b, c, d = rng.choices([2, 3, 4], [2, 3, 5], k=4)
    clay, obsidian = rng.randint(cheapest - 2, 20), rng.randint(cheapest, 20)
    return Blueprint(number, a, max(a - 1, b), c, clay, d, obsidian)


def as_text(plans: Iterable[Blueprint]) -> str:
    """Uno por línea, como en las entradas de verdad."""
    return "\n".join(TEMPLATE.format(*plan) for plan in plans)
