"""Bit a bit y dirección por dirección, con la memoria en un diccionario."""

from pasoapaso import progress
from pasoapaso.limits import afford
from pasoapaso.y2020.day14.blocks import WIDTH
from pasoapaso.y2020.day14.solution import Program, Write

BITS = [1 << position for position in range(WIDTH)]
BYTES_PER_ADDRESS = 150


def part1(program: Program) -> int:
    """Decide cada bit del valor por separado."""
    memory = {}
    for mask, address, value in program:
        memory[address] = sum(
            bit & (value if bit & mask.floating else mask.ones) for bit in BITS
        )
    return sum(memory.values())


def addresses(write: Write) -> list[int]:
    """Todas las direcciones a las que llega la escritura."""
    (ones, floating), address, _ = write
    found = [address | ones]
    for bit in BITS:
        if bit & floating:
            found += [each ^ bit for each in found]
    return found


def run(program: Program) -> dict[int, int]:
    """La memoria al terminar."""
    memory = {}
    for write in progress.track(program):
        for address in addresses(write):
            memory[address] = write.value
    return memory


def part2(program: Program) -> int:
    """Escribe en cada dirección, si caben todas."""
    total = sum(2 ** write.mask.floating.bit_count() for write in program)
    afford("Apuntar cada dirección", memory=total * BYTES_PER_ADDRESS)
    return sum(run(program).values())
