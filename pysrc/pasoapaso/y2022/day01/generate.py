"""Bolsas de una a quince cosas, más pequeñas cuantas más son."""

from collections.abc import Iterable
from random import Random

MOST_ITEMS = 15


def generate(rng: Random, size: int) -> str:
    """`size` elfos. Todos los tamaños de bolsa salen más o menos igual."""
    shift = rng.randrange(MOST_ITEMS)
    sizes = [(shift + 4 * elf) % MOST_ITEMS + 1 for elf in range(size)]
    rng.shuffle(sizes)
    return as_text(bag(rng, items) for items in sizes)


def bag(rng: Random, items: int) -> list[int]:
    """Las calorías de esas cosas."""
    return [rng.randint(1000, 1500 + 68_000 // items) for _ in range(items)]


def as_text(bags: Iterable[list[int]]) -> str:
    """La entrada."""
    return "\n\n".join("\n".join(map(str, each)) for each in bags)
