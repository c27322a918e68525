"""Una dirección con bits flotantes es un bloque, y un bloque se mide entero.

De cada escritura solo queda lo que no pisa ninguna posterior. Para contarlo
basta con partir su bloque por donde lo cortan las demás.
"""

from collections.abc import Iterator
from typing import NamedTuple

from pasoapaso import parsing
from pasoapaso.limits import Meter
from pasoapaso.spanish import number
from pasoapaso.y2020.day14.blocks import WIDTH, Block, Piece, carve, index
from pasoapaso.y2020.day14.program import read_mask

MOST_PIECES = 200_000
INSTRUCTION = r"mask *= *(\w+)|mem\[(\d+)\] *= *(\d+)"


class Mask(NamedTuple):
    """Una máscara, como dos enteros: dónde tiene «1» y dónde tiene «X»."""

    ones: int
    floating: int


class Write(NamedTuple):
    """Una escritura, con la máscara que estaba vigente."""

    mask: Mask
    address: int
    value: int


Program = list[Write]


def parse(text: str) -> Program:
    """Las escrituras, en orden, cada una con su máscara."""
    program, mask = [], None
    lines = parsing.lines(text)
    for line in lines:
        symbols, address, value = line.fields(
            INSTRUCTION, "«mask = …» o «mem[…] = …»"
        )
        if symbols:
            if len(symbols) != WIDTH or symbols.strip("01x"):
                raise line.error(
                    f"una máscara son {WIDTH} símbolos «0», «1» o «X», y esta "
                    f"no lo cumple (tiene {len(symbols)})."
                )
            mask = Mask(*read_mask(symbols.upper()))
        elif mask is None:
            raise line.error("antes de esta escritura falta una máscara.")
        else:
            write = Write(mask, int(address), int(value))
            if (write.address | write.value) >> WIDTH:
                raise line.error(f"aquí hay un número de más de {WIDTH} bits.")
            program.append(write)
    if symbols:
        raise lines[-1].error(
            "tras esta máscara no se escribe nada. ¿Se ha cortado el programa?"
        )
    return program


def masked(write: Write) -> int:
    """El valor que se guarda: solo conserva sus bits bajo las «X»."""
    return (write.value & write.mask.floating) | write.mask.ones


def part1(program: Program) -> int:
    """La suma de la memoria, si la máscara cambia los valores."""
    memory = {write.address: masked(write) for write in program}
    return sum(memory.values())


def target(write: Write) -> Block:
    """Las direcciones a las que llega la escritura en la parte 2."""
    ones, floating = write.mask
    return Block((write.address | ones) & ~floating, floating)


def pieces(program: Program) -> Iterator[tuple[int, Piece]]:
    """Los trozos de cada escritura, mientras no sean demasiados."""
    blocks = [target(write) for write in program]
    reach = index(blocks)
    # Nadie sabe prever cuántos trozos saldrán: solo cabe ponerles un tope.
    meter = Meter(
        "las escrituras se solapan de tantas formas que habría que partirlas "
        f"en más de {number(MOST_PIECES)} trozos.",
        budget=MOST_PIECES,
        usual=2 * len(blocks),
    )
    for turn in range(len(blocks)):
        for piece in carve(turn, blocks, reach):
            meter.spend()
            yield turn, piece


def part2(program: Program) -> int:
    """La suma de la memoria, si la máscara cambia las direcciones."""
    return sum(
        program[turn].value * piece.block.size
        for turn, piece in pieces(program)
        if piece.covered_by is None
    )
