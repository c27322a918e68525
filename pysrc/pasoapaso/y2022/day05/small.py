"""Pocas órdenes sobre un dibujo entero, que muchos copian en su programa."""

from collections.abc import Iterator
from random import Random

from pasoapaso.y2022.day05.generate import HEIGHTS, generate, shuffling
from pasoapaso.y2022.day05.model import Cargo, as_text, parse

TRIES = 12  # Por cada número de órdenes.


def fair(cargo: Cargo, text: str) -> bool:
    """Nueve pilas en ocho filas bien rellenas, y ninguna acaba vacía."""
    stacks, moves, heights = cargo
    return (
        len(stacks) == len(HEIGHTS)
        and max(map(len, stacks)) == max(HEIGHTS)
        and min(map(len, stacks)) >= min(HEIGHTS)
        and all(heights)
        and text == as_text(stacks, moves)
    )


def akin(theirs: str, text: str) -> bool:
    """El mismo dibujo: hay quien teclea sus pilas en vez de leerlas."""
    return _slots(theirs) == _slots(text)


def _slots(text: str) -> list[str]:
    return [line[1::4].rstrip() for line in text.splitlines() if "[" in line]


def invent(rng: Random, level: int) -> str:
    """Con unas pocas órdenes ya se vacían pilas y se mueven diez cajas."""
    return generate(rng, level + level // 2)


def smaller(text: str) -> Iterator[str]:
    """El mismo dibujo con otras órdenes, cada vez más, o con media lista."""
    stacks, moves, _ = parse(text)
    heights = list(map(len, stacks))
    for size in 1, 2, 4, 8, 16:
        for seed in range(TRIES if size < len(moves) else 0):
            yield as_text(stacks, shuffling(Random(seed), heights, size))
    for size in range(len(moves) // 2, len(moves))[:TRIES]:
        yield as_text(stacks, moves[:size])
