"""La laguna: el área de un polígono, más la media zanja que queda por fuera."""

import sys
from pathlib import Path

Move = tuple[str, int]  # Dirección y metros.
Plan = list[tuple[Move, str]]  # Cada tramo, con las seis cifras de su color.

STEPS = {"R": (1, 0), "D": (0, 1), "L": (-1, 0), "U": (0, -1)}


def parse(text: str) -> Plan:
    rows = map(str.split, text.splitlines())
    return [((way, int(length)), colour[2:-1]) for way, length, colour in rows]


def area(moves: list[Move]) -> int:
    """Lo que encierra la línea que pasa por el centro de la zanja."""
    x = total = 0
    for way, length in moves:
        dx, dy = STEPS[way]
        x += dx * length
        total += x * dy * length
    return abs(total)


def capacity(moves: list[Move]) -> int:
    """Las casillas de la zanja y las de su interior."""
    perimeter = sum(length for _, length in moves)
    return area(moves) + perimeter // 2 + 1


def part1(plan: Plan) -> int:
    return capacity([move for move, _ in plan])


def decode(colour: str) -> Move:
    """El tramo que se esconde en un color."""
    return "RDLU"[int(colour[5])], int(colour[:5], 16)


def part2(plan: Plan) -> int:
    return capacity([decode(colour) for _, colour in plan])


if __name__ == "__main__":
    path = Path(sys.argv[1] if len(sys.argv) > 1 else "entrada.txt")
    plan = parse(path.read_text("utf-8-sig").rstrip())
    print("Parte 1:", part1(plan))
    print("Parte 2:", part2(plan))
