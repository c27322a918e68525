"""El validador: z es una pila, que ata las cifras de dos en dos."""

import sys
from pathlib import Path

Block = tuple[int, ...]  # Sus tres números: divisor, check y offset.


def parse(text: str) -> list[Block]:
    """El número de las líneas 5, 6 y 16 de cada bloque."""
    chunks = [chunk.splitlines() for chunk in text.split("inp")[1:]]
    return [tuple(int(c[n].split()[2]) for n in (4, 5, 15)) for c in chunks]


def best(blocks: list[Block], digits: range) -> int:
    """El mejor número válido, si `digits` va de la mejor cifra a la peor."""
    number, stack = [0] * len(blocks), []
    for at, (divisor, check, offset) in enumerate(blocks):
        if divisor == 1:
            stack.append((at, offset))
        else:
            first, first_offset = stack.pop()
            gap = first_offset + check
            digit = next(d for d in digits if d + gap in digits)
            number[first], number[at] = digit, digit + gap
    return int("".join(map(str, number)))


def part1(blocks: list[Block]) -> int:
    return best(blocks, range(9, 0, -1))


def part2(blocks: list[Block]) -> int:
    return best(blocks, range(1, 10))


if __name__ == "__main__":
    path = Path(sys.argv[1] if len(sys.argv) > 1 else "entrada.txt")
    blocks = parse(path.read_text("utf-8-sig").rstrip())
    print("Parte 1:", part1(blocks))
    print("Parte 2:", part2(blocks))
