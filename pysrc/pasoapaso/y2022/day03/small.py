"""Uno o dos tríos de mochilas cortas, con las letras comunes en las puntas."""

from collections.abc import Iterator
from random import Random

from pasoapaso.y2022.day03.generate import trio
from pasoapaso.y2022.day03.solution import compartments, shared, trios


def fair(sacks: list[bytes], text: str) -> bool:
    """Tríos enteros, y una sola letra común en cada mochila y en cada trío."""
    return (
        len(sacks) % 3 == 0
        and min(map(len, sacks)) >= 4
        and text.encode() == b"\n".join(sacks)
        and all(
            len(set(shared(group))) == 1
            for group in compartments(sacks) + trios(sacks)
        )
    )


def invent(rng: Random, level: int) -> str:
    """En una mitad corta, cualquier letra cae junto al corte o se repite."""
    groups = (trio(rng, 2, 2 + level) for _ in range(1 + level // 4))
    return "\n".join(sack for group in groups for sack in group)


def smaller(text: str) -> Iterator[str]:
    """Un trío solo o, si ya quedan pocos, una letra menos en cada mitad."""
    sacks = text.split()
    for at in range(0, len(sacks), 3):
        yield "\n".join(sacks[at : at + 3])
    for at, sack in enumerate(sacks if len(sacks) <= 6 else []):
        half = len(sack) // 2
        for cut in range(half):
            less = (
                sack[:cut] + sack[cut + 1 : half + cut] + sack[half + cut + 1 :]
            )
            yield "\n".join([*sacks[:at], less, *sacks[at + 1 :]])
