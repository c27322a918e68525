"""Los rollos de papel: quitar uno solo puede liberar a sus vecinos."""

import sys
from pathlib import Path

Cell = tuple[int, int]  # Columna y fila.
Rolls = set[Cell]
Crowds = dict[Cell, int]  # Cuántos rollos tiene alrededor cada rollo.


def parse(text: str) -> Rolls:
    """Las casillas que tienen un rollo."""
    rows = enumerate(text.splitlines())
    return {(x, y) for y, row in rows for x, c in enumerate(row) if c == "@"}


def around(cell: Cell) -> list[Cell]:
    """Las ocho casillas que la rodean."""
    x, y = cell
    return [(x + i, y + j) for i in (-1, 0, 1) for j in (-1, 0, 1) if i or j]


def count_neighbours(rolls: Rolls) -> Crowds:
    """Los vecinos de cada rollo, con todos aún en su sitio."""
    return {roll: len(rolls.intersection(around(roll))) for roll in rolls}


def accessible(crowds: Crowds, limit: int) -> list[Cell]:
    """Los rollos que no llegan a `limit` vecinos."""
    return [roll for roll, crowd in crowds.items() if crowd < limit]


def part1(rolls: Rolls, limit: int = 4) -> int:
    return len(accessible(count_neighbours(rolls), limit))


def peel(crowds: Crowds, limit: int) -> list[Cell]:
    """Los rollos que acaban saliendo, por orden. Va gastando `crowds`."""
    queue = accessible(crowds, limit)
    for roll in queue:
        for other in around(roll):
            if other in crowds:
                crowds[other] -= 1
                if crowds[other] == limit - 1:
                    queue.append(other)
    return queue


def part2(rolls: Rolls, limit: int = 4) -> int:
    return len(peel(count_neighbours(rolls), limit))


if __name__ == "__main__":
    path = Path(sys.argv[1] if len(sys.argv) > 1 else "entrada.txt")
    rolls = parse(path.read_text("utf-8-sig").rstrip())
    print("Parte 1:", part1(rolls))
    print("Parte 2:", part2(rolls))
