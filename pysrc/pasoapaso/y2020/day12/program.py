"""El barco y su flecha son números complejos: girar es multiplicar por i."""

import sys
from pathlib import Path

Order = tuple[str, int]  # Una letra y su valor.


def parse(text: str) -> list[Order]:
    """Las órdenes, una por línea."""
    return [(line[0], int(line[1:])) for line in text.splitlines()]


COMPASS = {"E": 1, "N": 1j, "W": -1, "S": -1j}
TURNS = {0: 1, 90: 1j, 180: -1, 270: -1j}  # Por grados, hacia la izquierda.


def turn(arrow: complex, side: str, degrees: int) -> complex:
    """La flecha, girada a la izquierda («L») o a la derecha («R»)."""
    leftwards = degrees if side == "L" else -degrees
    return arrow * TURNS[leftwards % 360]


def sail(orders: list[Order], arrow: complex, beacon: bool) -> int:
    """La distancia Manhattan del puerto al barco, al final del viaje."""
    ship = 0j
    for letter, value in orders:
        if letter == "F":
            ship += value * arrow
        elif letter in "LR":
            arrow = turn(arrow, letter, value)
        elif beacon:
            arrow += value * COMPASS[letter]
        else:
            ship += value * COMPASS[letter]
    return int(abs(ship.real) + abs(ship.imag))


def part1(orders: list[Order]) -> int:
    return sail(orders, COMPASS["E"], beacon=False)


def part2(orders: list[Order], east: int = 10, north: int = 1) -> int:
    return sail(orders, complex(east, north), beacon=True)


if __name__ == "__main__":
    path = Path(sys.argv[1] if len(sys.argv) > 1 else "entrada.txt")
    orders = parse(path.read_text("utf-8-sig").rstrip())
    print("Parte 1:", part1(orders))
    print("Parte 2:", part2(orders))
