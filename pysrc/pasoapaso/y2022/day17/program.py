"""La torre de rocas: se simula hasta demostrar que se repite, y se salta."""

import sys
from collections.abc import Iterator
from itertools import cycle, islice
from pathlib import Path

Cells = set[tuple[int, int]]  # Columna y fila. Las filas crecen hacia arriba.

FLOOR = {(x, -1) for x in range(7)}
SHAPES = [
    {(0, 0), (1, 0), (2, 0), (3, 0)},
    {(1, 0), (0, 1), (1, 1), (2, 1), (1, 2)},
    {(0, 0), (1, 0), (2, 0), (2, 1), (2, 2)},
    {(0, 0), (0, 1), (0, 2), (0, 3)},
    {(0, 0), (1, 0), (0, 1), (1, 1)},
]


def parse(text: str) -> list[int]:
    """Cada chorro: −1 si empuja a la izquierda, y 1 si a la derecha."""
    return [-1 if symbol == "<" else 1 for symbol in text.strip()]


def move(rock: Cells, dx: int, dy: int, tower: Cells) -> Cells:
    """La roca desplazada o, si ahí no cabe, la misma."""
    moved = {(x + dx, y + dy) for x, y in rock}
    inside = all(0 <= x < 7 for x, _ in moved)
    return moved if inside and moved.isdisjoint(tower) else rock


def fall(rock: Cells, gusts: Iterator[int], tower: Cells) -> list[Cells]:
    """Dónde está la roca al empezar, y tras cada empujón y cada bajada."""
    path = [rock]
    while len(path) == 1 or path[-1] != path[-2]:
        path.append(move(path[-1], next(gusts), 0, tower))
        path.append(move(path[-1], 0, -1, tower))
    return path


def drops(jets: list[int], tower: Cells) -> Iterator[tuple[int, int, int]]:
    """Tras cada roca: la altura, el chorro que toca y dónde se ha posado."""
    gusts, used, height = cycle(jets), 0, 0
    for shape in cycle(SHAPES):
        path = fall({(x + 2, y + height + 3) for x, y in shape}, gusts, tower)
        tower |= path[-1]
        used += len(path) // 2
        rows = [y for _, y in path[-1]]
        height = max(height, max(rows) + 1)
        yield height, used % len(jets), min(rows)


def part1(jets: list[int], rocks: int = 2022) -> int:
    return max(height for height, *_ in islice(drops(jets, set(FLOOR)), rocks))


def summit(tower: Cells, height: int, depth: int) -> Cells:
    """Las `depth` filas de arriba, contadas desde la cima."""
    return {(x, height - y) for x, y in tower if height - y <= depth}


def find_cycle(jets: list[int]) -> tuple[list[int], int]:
    """Las alturas hasta cerrar una vuelta, y tras qué roca empezó."""
    tower, heights = set(FLOOR), [0]
    start, turn, photo, depth = 0, (0, 0), set(FLOOR), 0
    for n, (height, jet, row) in enumerate(drops(jets, tower), 1):
        heights.append(height)
        depth = max(depth, heights[start] - row + 1)
        if (n % 5, jet) == turn and (
            summit(tower, height, depth) == summit(photo, heights[start], depth)
        ):
            break
        if n >= 2 * start:
            start, turn, photo, depth = n, (n % 5, jet), set(tower), 0
    return heights, start


def part2(jets: list[int], total: int = 10**12) -> int:
    heights, start = find_cycle(jets)
    period, growth = len(heights) - 1 - start, heights[-1] - heights[start]
    laps = max(0, (total - start) // period)
    return heights[total - laps * period] + laps * growth


if __name__ == "__main__":
    path = Path(sys.argv[1] if len(sys.argv) > 1 else "entrada.txt")
    jets = parse(path.read_text("utf-8-sig").rstrip())
    print("Parte 1:", part1(jets))
    print("Parte 2:", part2(jets))
