"""Almacenes pequeños, bastante llenos para que no salga todo a la primera."""

from random import Random

from pasoapaso.y2025.day04.generate import generate
from pasoapaso.y2025.day04.solution import Store, parse, waves


def fair(store: Store, text: str) -> bool:
    """Es cuadrado, hay más de una oleada y algunos rollos no salen nunca."""
    side = store.height
    if {len(row) for row in text.split("\n")} != {side}:
        return False
    removed = list(waves(store, 4))
    return len(removed) > 1 and sum(removed) != store.rolls


def invent(rng: Random, level: int) -> str:
    """De 5 a 21 casillas de lado."""
    while True:
        text = generate(rng, 5 + level * level // 6, rng.uniform(0.65, 0.85))
        if fair(parse(text), text):
            return text
