"""Carreras de barquitos: los que ganan están seguidos, y en el centro."""

import sys
from math import prod
from pathlib import Path

Sheet = list[list[str]]  # Dos filas: las duraciones y los récords.


def parse(text: str) -> Sheet:
    """Los números de cada línea, todavía como texto."""
    return [line.split(":")[1].split() for line in text.splitlines()]


def wins(hold: int, time: int, record: int) -> bool:
    """Si cargando `hold` milisegundos se bate el récord."""
    return hold * (time - hold) > record


def one_by_one(time: int, record: int) -> int:
    """Cuántas cargas ganan, probándolas todas."""
    return sum(wins(hold, time, record) for hold in range(time + 1))


def part1(sheet: Sheet) -> int:
    races = zip(*sheet, strict=True)
    return prod(one_by_one(int(time), int(record)) for time, record in races)


def by_halves(time: int, record: int) -> int:
    """Cuántas cargas ganan, buscando solo la primera."""
    loser, winner = 0, time // 2
    if not wins(winner, time, record):
        return 0
    while winner - loser > 1:
        middle = (loser + winner) // 2
        if wins(middle, time, record):
            winner = middle
        else:
            loser = middle
    return time - 2 * winner + 1


def part2(sheet: Sheet) -> int:
    time, record = (int("".join(row)) for row in sheet)
    return by_halves(time, record)


if __name__ == "__main__":
    path = Path(sys.argv[1] if len(sys.argv) > 1 else "entrada.txt")
    sheet = parse(path.read_text("utf-8-sig").rstrip())
    print("Parte 1:", part1(sheet))
    print("Parte 2:", part2(sheet))
