"""Primero se eligen las respuestas; después, el programa que las acepta."""

from collections.abc import Iterable
from random import Random

from pasoapaso.y2021.day24.template import TEMPLATE, Block


def generate(rng: Random, size: int) -> str:
    """Un programa que lee `size` pares de cifras."""
    blocks, _, _ = plant(rng, size)
    return as_text(blocks)


def as_text(blocks: Iterable[Block]) -> str:
    """Las instrucciones de esos bloques."""
    form = "\n".join(TEMPLATE).replace("N", "{}")
    return "\n".join(form.format(*block) for block in blocks)


def plant(rng: Random, size: int) -> tuple[list[Block], str, str]:
    """Los bloques, con el mayor y el menor número que aceptan."""
    blocks, largest, smallest = [], "", ""
    waiting: list[tuple[Block, int, int]] = []
    for opens in _nesting(rng, size):
        if opens:
            gap = rng.randint(-8, 8)
            high, low = 9 - max(gap, 0), 1 - min(gap, 0)
            # Así el «add x» de su pareja queda entre −16 y 0, como los reales.
            offset = rng.randint(max(0, gap), min(16, 16 + gap))
            block = Block(1, rng.randint(10, 15), offset)
            partner = Block(26, gap - offset, rng.randint(0, 16))
            waiting.append((partner, high + gap, low + gap))
        else:
            block, high, low = waiting.pop()
        blocks.append(block)
        largest, smallest = largest + str(high), smallest + str(low)
    return blocks, largest, smallest


def _nesting(rng: Random, size: int) -> list[bool]:
    """Qué bloques abren pareja. El primero se cierra con el último."""
    depth = min(3, (size + 1) // 2)
    order, left = [True] * depth, size - depth
    while left:
        opens = depth == 1 or rng.randrange(2 * left + depth) < left
        order.append(opens)
        depth += 1 if opens else -1
        left -= opens
    return order + [False] * depth
