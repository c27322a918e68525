"""Programas enteros: casi todo el mundo cuenta con que hay catorce cifras."""

from random import Random

from pasoapaso.y2021.day24.generate import as_text, plant
from pasoapaso.y2021.day24.solution import Program

PAIRS = 7
SHORTEST = 2100  # Catorce bloques de dieciocho líneas no ocupan mucho menos.
CHECKS = {1: range(10, 17), 26: range(-16, 1)}  # Según el divisor.
OFFSETS = range(17)


def fair(program: Program, text: str) -> bool:
    """Catorce bloques seguidos, con sus números en los márgenes de siempre."""
    blocks = program.blocks
    return (
        len(blocks) == 2 * PAIRS
        and all(b.check in CHECKS[b.divisor] for b in blocks)
        and all(b.offset in OFFSETS for b in blocks)
        and text == as_text(blocks)
    )


def invent(rng: Random, level: int) -> str:
    """Uno cualquiera, pero sin «add x 0», que falta en muchos de verdad.

    Quien lo tenga y falle por eso ya tiene un contraejemplo igual de corto.
    """
    while True:
        blocks, _, _ = plant(rng, PAIRS)
        if all(block.check for block in blocks):
            return as_text(blocks)
