"""De cada escritura solo cuentan las direcciones que nadie pisa después."""

import re
import sys
from pathlib import Path

Mask = tuple[int, int]  # Dónde tiene «1» y dónde tiene «X».
Write = tuple[Mask, int, int]  # La máscara vigente, la dirección y el valor.


def read_mask(symbols: str) -> Mask:
    """La máscara que describen esos «0», «1» y «X»."""
    ones = symbols.replace("X", "0")
    floating = symbols.replace("1", "0").replace("X", "1")
    return int(ones, 2), int(floating, 2)


def parse(text: str) -> list[Write]:
    """Las escrituras, en orden, cada una con su máscara."""
    writes = []
    for line in text.splitlines():
        if line.startswith("mask"):
            mask = read_mask(line.removeprefix("mask = "))
        else:
            address, value = map(int, re.findall(r"\d+", line))
            writes.append((mask, address, value))
    return writes


def part1(writes: list[Write]) -> int:
    memory = {}
    for (ones, floating), address, value in writes:
        memory[address] = (value & floating) | ones
    return sum(memory.values())


Block = tuple[int, int]  # Su dirección más baja, y sus bits flotantes.


def overlap(first: Block, second: Block) -> bool:
    """Si coinciden en todos los bits en los que ninguno de los dos flota."""
    (base, floating), (other_base, other_floating) = first, second
    return not (base ^ other_base) & ~(floating | other_floating)


def intact(block: Block, later: list[Block]) -> int:
    """Cuántas direcciones del bloque no están en ninguno de los posteriores."""
    base, floating = block
    rivals = [other for other in later if overlap(block, other)]
    if not rivals:
        return 1 << floating.bit_count()
    _, rival_floating = rivals[0]
    if not (cuts := floating & ~rival_floating):
        return 0
    bit = 1 << (cuts.bit_length() - 1)
    halves = (base, floating ^ bit), (base | bit, floating ^ bit)
    return sum(intact(half, rivals) for half in halves)


def part2(writes: list[Write]) -> int:
    total = 0
    later: list[Block] = []
    for (ones, floating), address, value in reversed(writes):
        block = (address | ones) & ~floating, floating
        total += value * intact(block, later)
        later.append(block)
    return total


if __name__ == "__main__":
    path = Path(sys.argv[1] if len(sys.argv) > 1 else "entrada.txt")
    writes = parse(path.read_text("utf-8-sig").rstrip())
    print("Parte 1:", part1(writes))
    print("Parte 2:", part2(writes))
