"""Pocas toallas de pocos colores, para que se solapen mucho."""

from collections.abc import Iterator
from random import Random

from pasoapaso.y2024.day19.generate import as_text
from pasoapaso.y2024.day19.solution import COLOURS, Order

LONGEST = 8


def fair(order: Order, text: str) -> bool:
    """Varias toallas de hasta ocho franjas, y diseños que no son ninguna."""
    towels, designs = _lists(text)
    return (
        text == as_text(towels, designs)
        and sorted(towels) == order.towels
        and len(towels) > 1
        and max(map(len, towels)) <= LONGEST
        and len(set(designs) - set(towels)) == len(designs)
        and min(map(len, designs)) > 2
    )


def invent(rng: Random, level: int) -> str:
    """Diseños hechos con esas toallas, a veces con una franja de más."""
    colours = rng.sample(COLOURS, min(5, 2 + level // 3))
    lengths = rng.choices([1, 2, 2, 3, 3, 4], k=4 + 2 * level)
    lengths.append(rng.choice([5, 6, 7, LONGEST, LONGEST]))
    made = ("".join(rng.choices(colours, k=length)) for length in lengths)
    towels = [towel for towel in dict.fromkeys(made) if towel != colours[0]]
    designs = []
    for _ in range(2 + level):
        pieces = rng.choices(towels, k=rng.randint(3, 4 + level // 3))
        stray = rng.choice(["", "", colours[0]])
        pieces.insert(rng.choice([0, 1, len(pieces)]), stray)
        designs.append("".join(pieces))
    return as_text(
        towels, [d for d in dict.fromkeys(designs) if d not in towels]
    )


def smaller(text: str) -> Iterator[str]:
    """Con pocos diseños: sin las toallas que no salen, o con uno más corto."""
    towels, designs = _lists(text)
    if len(designs) <= 3:
        yield as_text([t for t in towels if t in " ".join(designs)], designs)
        for at, design in enumerate(designs):
            for cut in len(design) // 2, 3, 1:
                for rest in design[cut:], design[:-cut]:
                    yield as_text(
                        towels, [*designs[:at], rest, *designs[at + 1 :]]
                    )


def _lists(text: str) -> tuple[list[str], list[str]]:
    first, _, rest = text.partition("\n")
    return first.split(", "), rest.split()
