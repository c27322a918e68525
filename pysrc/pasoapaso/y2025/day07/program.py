"""La luz baja fila a fila, y los rayos que coinciden se tratan como uno."""

import sys
from collections import Counter
from pathlib import Path

Splitters = set[int]  # En qué columnas de una fila hay un divisor.
Machine = tuple[int, list[Splitters]]  # La columna de la S, y las filas.


def parse(text: str) -> Machine:
    """Por dónde entra la luz, y los divisores de cada fila."""
    rows = text.splitlines()
    splitters = [{x for x, c in enumerate(row) if c == "^"} for row in rows]
    return rows[0].index("S"), splitters


def part1(machine: Machine) -> int:
    """A cuántos divisores les llega la luz."""
    start, rows = machine
    beams, splits = {start}, 0
    for splitters in rows:
        struck = beams & splitters
        splits += len(struck)
        beams = (beams - struck) | {x + dx for x in struck for dx in (-1, 1)}
    return splits


def descend(above: Counter[int], splitters: Splitters) -> Counter[int]:
    """Cuántas rutas salen de una fila por cada columna."""
    below: Counter[int] = Counter()
    for x, routes in above.items():
        if x in splitters:
            below[x - 1] += routes
            below[x + 1] += routes
        else:
            below[x] += routes
    return below


def part2(machine: Machine) -> int:
    """Cuántas rutas distintas van de la S hasta abajo."""
    start, rows = machine
    counts = Counter({start: 1})
    for splitters in rows:
        counts = descend(counts, splitters)
    return counts.total()


if __name__ == "__main__":
    path = Path(sys.argv[1] if len(sys.argv) > 1 else "entrada.txt")
    machine = parse(path.read_text("utf-8-sig").rstrip())
    print("Parte 1:", part1(machine))
    print("Parte 2:", part2(machine))
