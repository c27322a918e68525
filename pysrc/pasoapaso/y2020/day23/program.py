"""Un círculo queda descrito por quién va detrás de cada taza."""

import sys
from array import array
from collections.abc import MutableSequence
from itertools import pairwise
from pathlib import Path

Cup = int  # Una taza es su etiqueta, de 1 en adelante.


def parse(text: str) -> list[Cup]:
    """Las tazas, en el sentido del reloj."""
    return [int(digit) for digit in text]


def move(circle: list[Cup]) -> list[Cup]:
    """El círculo tras un movimiento, con la nueva taza actual en cabeza."""
    current, lifted, rest = circle[0], circle[1:4], circle[4:]
    target = current - 1 or len(circle)
    while target in lifted:
        target = target - 1 or len(circle)
    cut = rest.index(target) + 1
    return rest[:cut] + lifted + rest[cut:] + [current]


def part1(circle: list[Cup], moves: int = 100) -> str:
    """Las etiquetas que quedan detrás de la taza 1."""
    for _ in range(moves):
        circle = move(circle)
    one = circle.index(1)
    return "".join(map(str, circle[one + 1 :] + circle[:one]))


Ring = MutableSequence[Cup]  # En la casilla de cada taza, la que la sigue.


def link(order: list[Cup], cups: int) -> Ring:
    """El círculo: las tazas de `order` y, detrás, las demás hasta `cups`."""
    circle = [*order, *range(len(order) + 1, cups + 1)]
    after = array("I", [0] * (cups + 1))  # La casilla 0 no se usa.
    for cup, following in pairwise([*circle, circle[0]]):
        after[cup] = following
    return after


def part2(order: list[Cup], cups: int = 10**6, moves: int = 10**7) -> int:
    """El producto de las dos tazas que quedan detrás de la 1."""
    after, current = link(order, cups), order[0]
    for _ in range(moves):
        first = after[current]
        second = after[first]
        third = after[second]
        target = current - 1 or cups
        while target in (first, second, third):
            target = target - 1 or cups
        after[current] = after[third]
        after[third] = after[target]
        after[target] = first
        current = after[current]
    return after[1] * after[after[1]]


if __name__ == "__main__":
    path = Path(sys.argv[1] if len(sys.argv) > 1 else "entrada.txt")
    order = parse(path.read_text("utf-8-sig").rstrip())
    print("Parte 1:", part1(order))
    print("Parte 2:", part2(order))
