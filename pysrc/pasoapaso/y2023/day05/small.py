"""Almanaques de números bajos, donde es fácil caer justo en un borde."""

from collections.abc import Iterator
from itertools import pairwise
from random import Random

from pasoapaso.y2023.day05.generate import NAMES, TITLES, plant
from pasoapaso.y2023.day05.solution import (
    Almanac,
    Stairs,
    merge,
    part1,
    part2,
    pieces,
    seed_spans,
)


def fair(almanac: Almanac, text: str) -> bool:
    """Los siete mapas solo barajan, y los tramos de semillas no se pisan.

    Ninguna respuesta es 0, que en muchos programas significa «todavía nada».
    """
    seeds, names, maps = almanac
    return (
        names == NAMES.split()
        and len(seeds) % 2 == 0
        and all(seeds)
        and all(a[1] <= b[0] for a, b in pairwise(sorted(seed_spans(seeds))))
        and all(map(_is_shuffle, maps))
        and min(part1(almanac), part2(almanac)) > 0
    )


def _is_shuffle(stairs: Stairs) -> bool:
    if not stairs.cuts:
        return False
    whole = [(stairs.cuts[0], stairs.cuts[-1])]
    return whole == merge(
        (a + by, b + by) for a, b, by in pieces(whole, stairs)
    )


def invent(rng: Random, level: int) -> str:
    """De uno a tres tramos, y mapas de dos a cuatro reglas."""
    sizes = [rng.randint(2, 2 + level // 4) for _ in TITLES]
    return plant(rng, 8 + 6 * level, rng.randint(1, 1 + level // 4), sizes)


def smaller(text: str) -> Iterator[str]:
    """Con un mapa que no mueve nada, o con un tramo de semillas menos."""
    first, *blocks = text.split("\n\n")
    for at, block in enumerate(blocks):
        if block.count("\n") > 1:
            idle = block.split("\n")[0] + "\n0 0 1"
            yield "\n\n".join([first, *blocks[:at], idle, *blocks[at + 1 :]])
    words = first.split()
    for at in range(1, len(words), 2):
        yield "\n\n".join([" ".join(words[:at] + words[at + 2 :]), *blocks])
