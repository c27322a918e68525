"""Los teclados en cadena: lo que cuesta cada tecla, mando a mando."""

import sys
from functools import cache
from itertools import pairwise
from pathlib import Path

Pad = str  # Las teclas, en filas de tres. El espacio es el hueco.

DOOR = "789456123 0A"
ARROWS = " ^A<v>"


def parse(text: str) -> list[str]:
    """Un código por línea."""
    return text.split()


def routes(pad: Pad, start: str, end: str) -> list[str]:
    """Las formas de ir de una tecla a otra con un solo giro, y pulsarla."""
    (y1, x1), (y2, x2) = divmod(pad.index(start), 3), divmod(pad.index(end), 3)
    across = ">" * (x2 - x1) + "<" * (x1 - x2)
    along = "v" * (y2 - y1) + "^" * (y1 - y2)
    found = []
    if pad[3 * y1 + x2] != " ":
        found.append(across + along + "A")
    if pad[3 * y2 + x1] != " ":
        found.append(along + across + "A")
    return found


@cache
def presses(keys: str, pad: Pad, arms: int) -> int:
    """Lo que nos cuesta teclear eso a través de tantos brazos."""
    if arms == 0:
        return len(keys)
    return sum(
        min(presses(route, ARROWS, arms - 1) for route in routes(pad, a, b))
        for a, b in pairwise("A" + keys)
    )


def part1(codes: list[str], robots: int = 2) -> int:
    return sum(presses(c, DOOR, robots + 1) * int(c[:-1]) for c in codes)


def part2(codes: list[str], robots: int = 25) -> int:
    return part1(codes, robots)


if __name__ == "__main__":
    path = Path(sys.argv[1] if len(sys.argv) > 1 else "entrada.txt")
    codes = parse(path.read_text("utf-8-sig").rstrip())
    print("Parte 1:", part1(codes))
    print("Parte 2:", part2(codes))
