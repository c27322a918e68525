"""Un paseo por el jardín infinito: se cuenta de cerca y se prolonga."""

import sys
from collections.abc import Iterator
from itertools import count, islice, pairwise
from pathlib import Path

Plot = tuple[int, int]  # Columna y fila.


def parse(text: str) -> list[str]:
    return text.splitlines()


def totals(rows: list[str], endless: bool) -> Iterator[int]:
    """En cuántas parcelas se puede acabar con 0 pasos, con 1, con 2…"""
    width, height = len(rows[0]), len(rows)
    y, x = divmod("".join(rows).index("S"), width)
    before, frontier, found = set[Plot](), {(x, y)}, [0, 0]
    for steps in count():
        found[steps % 2] += len(frontier)
        yield found[steps % 2]
        around = {
            plot
            for x, y in frontier
            for plot in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1))
        }
        ahead = {
            (x, y)
            for x, y in around - before
            if endless or (0 <= x < width and 0 <= y < height)
            if rows[y % height][x % width] != "#"
        }
        before, frontier = frontier, ahead


def part1(rows: list[str], steps: int = 64) -> int:
    return next(islice(totals(rows, endless=False), steps, None))


def part2(rows: list[str], far: int = 26_501_365) -> int:
    laps, extra = divmod(far, len(rows))
    samples = []
    for total in islice(totals(rows, endless=True), extra, far + 1, len(rows)):
        samples.append(total)
        gains = [b - a for a, b in pairwise(samples)]
        bends = [b - a for a, b in pairwise(gains)]
        if len(bends) >= 3 and bends[-1] == bends[-2] == bends[-3]:
            left = laps - len(gains)
            return total + left * gains[-1] + left * (left + 1) // 2 * bends[-1]
    return samples[-1]


if __name__ == "__main__":
    path = Path(sys.argv[1] if len(sys.argv) > 1 else "entrada.txt")
    rows = parse(path.read_text("utf-8-sig").rstrip())
    print("Parte 1:", part1(rows))
    print("Parte 2:", part2(rows))
