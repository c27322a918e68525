"""Los espejos: en cada línea posible, contamos las casillas que no casan."""

import sys
from operator import ne
from pathlib import Path

Pattern = list[str]  # Sus filas, de arriba abajo.


def parse(text: str) -> list[Pattern]:
    return [block.splitlines() for block in text.split("\n\n")]


def mismatches(rows: Pattern, above: int) -> int:
    """Las parejas que no casan si el espejo tiene `above` filas encima."""
    facing = zip(reversed(rows[:above]), rows[above:], strict=False)
    return sum(sum(map(ne, up, down)) for up, down in facing)


def summary(rows: Pattern, smudges: int) -> int:
    """Lo que vale el espejo que tiene justo esas manchas."""
    columns = ["".join(column) for column in zip(*rows, strict=True)]
    for lines, weight in (rows, 100), (columns, 1):
        for before in range(1, len(lines)):
            if mismatches(lines, before) == smudges:
                return weight * before
    raise ValueError("Este dibujo no tiene espejo.")


def part1(patterns: list[Pattern]) -> int:
    return sum(summary(rows, 0) for rows in patterns)


def part2(patterns: list[Pattern]) -> int:
    return sum(summary(rows, 1) for rows in patterns)


if __name__ == "__main__":
    path = Path(sys.argv[1] if len(sys.argv) > 1 else "entrada.txt")
    patterns = parse(path.read_text("utf-8-sig").rstrip())
    print("Parte 1:", part1(patterns))
    print("Parte 2:", part2(patterns))
