"""La ronda de la guardia: un bucle es repetir casilla y rumbo."""

import sys
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path

Cell = tuple[int, int]  # Columna y fila.
Lab = dict[Cell, str]
Guard = tuple[Cell, Cell]  # Dónde está, y cuánto avanza con un paso.


def parse(text: str) -> tuple[Lab, Guard]:
    """El símbolo de cada casilla, y la guardia, que mira hacia arriba."""
    rows = enumerate(text.splitlines())
    lab = {(x, y): symbol for y, row in rows for x, symbol in enumerate(row)}
    start = next(cell for cell in lab if lab[cell] == "^")
    return lab, (start, (0, -1))


def patrol(lab: Lab, guard: Guard) -> Iterator[Guard]:
    """La guardia, antes de cada paso o giro, mientras siga en el mapa."""
    cell, (dx, dy) = guard
    while cell in lab:
        yield cell, (dx, dy)
        ahead = cell[0] + dx, cell[1] + dy
        if lab.get(ahead) == "#":
            dx, dy = -dy, dx
        else:
            cell = ahead


def part1(night: tuple[Lab, Guard]) -> int:
    return len({cell for cell, _ in patrol(*night)})


def is_trapped(lab: Lab, guard: Guard) -> bool:
    """Si repite un giro, en vez de salir."""
    (x, y), (dx, dy) = guard
    turns = set()
    while symbol := lab.get((x + dx, y + dy)):
        if symbol != "#":
            x, y = x + dx, y + dy
        elif (x, y, dx, dy) in turns:
            return True
        else:
            turns.add((x, y, dx, dy))
            dx, dy = -dy, dx
    return False


def part2(night: tuple[Lab, Guard]) -> int:
    lab, guard = night
    draft, tried, traps = dict(lab), {guard[0]}, 0
    for before, (cell, _) in pairwise(patrol(lab, guard)):
        if cell not in tried:
            tried.add(cell)
            draft[cell] = "#"
            traps += is_trapped(draft, before)
            draft[cell] = "."
    return traps


if __name__ == "__main__":
    path = Path(sys.argv[1] if len(sys.argv) > 1 else "entrada.txt")
    night = parse(path.read_text("utf-8-sig").rstrip())
    print("Parte 1:", part1(night))
    print("Parte 2:", part2(night))
