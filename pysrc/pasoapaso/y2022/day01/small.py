"""Pocos elfos, con el podio en cualquier orden y en las dos puntas."""

from random import Random

from pasoapaso.y2022.day01.generate import MOST_ITEMS, as_text, bag
from pasoapaso.y2022.day01.solution import Bag


def fair(bags: list[Bag], text: str) -> bool:
    """Alguien se queda fuera del podio, y no hay empates en cabeza."""
    leaders = sorted(map(sum, bags))[-4:]
    return (
        len(set(leaders)) == 4
        and leaders[-1] < 100_000
        and all(len(each) <= MOST_ITEMS and min(each) >= 1000 for each in bags)
        and text == as_text(bags)
    )


def invent(rng: Random, level: int) -> str:
    """Con algún total de cuatro cifras, y a veces una cosa repetida."""
    bags = [bag(rng, rng.randint(1, 1 + level // 2)) for _ in range(level + 2)]
    bags.append([rng.randint(4000, 4999)] * rng.randint(1, 2))
    rng.shuffle(bags)
    return as_text(bags)
