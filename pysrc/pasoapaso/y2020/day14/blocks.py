"""Conjuntos de direcciones que se cuentan y se parten sin enumerarlos."""

from collections.abc import Iterator
from typing import NamedTuple

WIDTH = 36


class Block(NamedTuple):
    """Las direcciones que solo difieren de `base` en los bits flotantes."""

    base: int  # La menor de todas: lleva los flotantes a 0.
    floating: int

    @property
    def size(self) -> int:
        """Cuántas son."""
        return 1 << self.floating.bit_count()


class Piece(NamedTuple):
    """Un trozo de un bloque, y qué escritura lo pisa entero, si hay alguna."""

    block: Block
    covered_by: int | None


Writes = int  # Un conjunto de escrituras, con un bit para cada una.
# Por cada bit de la dirección, las escrituras que lo admiten a 0 y a 1.
Reach = list[tuple[Writes, Writes]]


def transpose(numbers: list[int]) -> list[Writes]:
    """Por cada bit, cuáles de los números lo tienen encendido."""
    digits = "".join([f"{number:0{WIDTH}b}" for number in numbers])[::-1]
    return [int(digits[bit::WIDTH], 2) for bit in range(WIDTH)]


def index(blocks: list[Block]) -> Reach:
    """Qué bloques admiten cada valor de cada bit."""
    everyone = (1 << len(blocks)) - 1
    ones = transpose([block.base for block in blocks])
    free = transpose([block.floating for block in blocks])
    return [
        (everyone ^ one, one | either)
        for one, either in zip(ones, free, strict=True)
    ]


def later_rivals(turn: int, block: Block, reach: Reach) -> Writes:
    """Las escrituras posteriores que comparten alguna dirección con esta."""
    base, floating = block
    everyone = reach[0][0] | reach[0][1]
    rivals = everyone & (-2 << turn)
    for bit, admitting in enumerate(reach):
        if not floating >> bit & 1:
            rivals &= admitting[base >> bit & 1]
            if not rivals:
                break
    return rivals


def carve(turn: int, blocks: list[Block], reach: Reach) -> Iterator[Piece]:
    """El bloque de ese turno, en trozos intactos o pisados del todo."""
    pending = [(blocks[turn], later_rivals(turn, blocks[turn], reach))]
    while pending:
        block, rivals = pending.pop()
        rival = rivals.bit_length() - 1
        if not rivals:
            yield Piece(block, covered_by=None)
        elif cuts := block.floating & ~blocks[rival].floating:
            bit = cuts.bit_length() - 1
            floating = block.floating ^ (1 << bit)
            for side in 1, 0:
                half = Block(block.base | (side << bit), floating)
                pending.append((half, rivals & reach[bit][side]))
        else:
            yield Piece(block, covered_by=rival)
