"""Una búsqueda en anchura, y una bisección para repetirla pocas veces."""

import sys
from collections import deque
from collections.abc import Callable
from pathlib import Path

Cell = tuple[int, int]  # Columna y fila.


def parse(text: str) -> list[Cell]:
    """Dónde cae cada byte, por orden."""
    pairs = (line.split(",") for line in text.splitlines())
    return [(int(x), int(y)) for x, y in pairs]


def distances(fallen: list[Cell], side: int) -> dict[Cell, int]:
    """A cuántos pasos de la entrada está cada casilla a la que se llega."""
    free = {(x, y) for x in range(side) for y in range(side)} - set(fallen)
    steps = {(0, 0): 0} if (0, 0) in free else {}
    queue = deque(steps)
    while queue:
        x, y = queue.popleft()
        for other in (x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1):
            if other in free and other not in steps:
                steps[other] = steps[x, y] + 1
                queue.append(other)
    return steps


def part1(drops: list[Cell], side: int = 71, fallen: int = 1024) -> int:
    """Los pasos hasta la salida, tras caer los primeros bytes."""
    return distances(drops[:fallen], side)[side - 1, side - 1]


def first_true(test: Callable[[int], bool], low: int, high: int) -> int:
    """El primer número que cumple `test`: `low` no lo cumple, y `high`, sí."""
    while high - low > 1:
        middle = (low + high) // 2
        if test(middle):
            high = middle
        else:
            low = middle
    return high


def part2(drops: list[Cell], side: int = 71) -> str:
    """El primer byte que nos deja sin ruta."""

    def is_cut(amount: int) -> bool:
        return (side - 1, side - 1) not in distances(drops[:amount], side)

    x, y = drops[first_true(is_cut, 0, len(drops)) - 1]
    return f"{x},{y}"


if __name__ == "__main__":
    path = Path(sys.argv[1] if len(sys.argv) > 1 else "entrada.txt")
    drops = parse(path.read_text("utf-8-sig").rstrip())
    print("Parte 1:", part1(drops))
    print("Parte 2:", part2(drops))
