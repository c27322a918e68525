"""El disco: llenar los huecos bloque a bloque, o con archivos enteros."""

import sys
from itertools import accumulate
from pathlib import Path

Sizes = list[int]  # Archivo, hueco, archivo, hueco…
Disk = list[int]  # En cada bloque, el número de su archivo.
FREE = -1


def parse(text: str) -> Sizes:
    """Un tamaño por cifra."""
    return [int(digit) for digit in text]


def blocks(sizes: Sizes) -> Disk:
    """El disco, desplegado."""
    disk = []
    for at, size in enumerate(sizes):
        disk += [FREE if at % 2 else at // 2] * size
    return disk


def checksum(disk: Disk) -> int:
    """La suma de cada posición ocupada por el número de su archivo."""
    return sum(at * file for at, file in enumerate(disk) if file != FREE)


def part1(sizes: Sizes) -> int:
    disk = blocks(sizes)
    left, right = 0, len(disk) - 1
    while left < right:
        if disk[left] != FREE:
            left += 1
        elif disk[right] == FREE:
            right -= 1
        else:
            disk[left], disk[right] = disk[right], FREE
    return checksum(disk)


def part2(sizes: Sizes) -> int:
    disk = blocks(sizes)
    plan = bytearray(ord("." if file == FREE else "#") for file in disk)
    starts = [0, *accumulate(sizes)]
    for at in reversed(range(0, len(sizes), 2)):
        start, size = starts[at], sizes[at]
        target = plan.find(b"." * size, 0, start)
        if target >= 0:
            disk[start : start + size] = [FREE] * size
            disk[target : target + size] = [at // 2] * size
            plan[target : target + size] = b"#" * size
    return checksum(disk)


if __name__ == "__main__":
    path = Path(sys.argv[1] if len(sys.argv) > 1 else "entrada.txt")
    sizes = parse(path.read_text("utf-8-sig").rstrip())
    print("Parte 1:", part1(sizes))
    print("Parte 2:", part2(sizes))
