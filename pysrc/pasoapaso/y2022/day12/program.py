"""La colina: una búsqueda en anchura cuesta arriba, y otra cuesta abajo."""

import sys
from collections import deque
from collections.abc import Callable
from pathlib import Path

Cell = tuple[int, int]  # Columna y fila.
Hill = dict[Cell, str]


def parse(text: str) -> Hill:
    """La letra de cada casilla."""
    rows = enumerate(text.splitlines())
    return {(x, y): letter for y, row in rows for x, letter in enumerate(row)}


def height(letter: str) -> int:
    """De 0 a 25."""
    return ord({"S": "a", "E": "z"}.get(letter, letter)) - ord("a")


def can_step(here: str, there: str) -> bool:
    """Si se puede pasar de una letra a la otra."""
    return height(there) <= height(here) + 1


Rule = Callable[[str, str], bool]


def distances(hill: Hill, origin: str, allows: Rule) -> dict[Cell, int]:
    """Los pasos hasta cada casilla a la que se llega desde esa letra."""
    steps = {cell: 0 for cell in hill if hill[cell] == origin}
    queue = deque(steps)
    while queue:
        x, y = cell = queue.popleft()
        for near in (x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1):
            is_new = near in hill and near not in steps
            if is_new and allows(hill[cell], hill[near]):
                steps[near] = steps[cell] + 1
                queue.append(near)
    return steps


def part1(hill: Hill) -> int:
    steps = distances(hill, "S", can_step)
    return min(steps[cell] for cell in steps if hill[cell] == "E")


def part2(hill: Hill) -> int:
    steps = distances(hill, "E", lambda here, there: can_step(there, here))
    return min(steps[cell] for cell in steps if hill[cell] in "Sa")


if __name__ == "__main__":
    path = Path(sys.argv[1] if len(sys.argv) > 1 else "entrada.txt")
    hill = parse(path.read_text("utf-8-sig").rstrip())
    print("Parte 1:", part1(hill))
    print("Parte 2:", part2(hill))
