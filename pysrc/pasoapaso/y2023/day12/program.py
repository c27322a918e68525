"""Los manantiales: colocar los grupos de uno en uno, y recordar las cuentas."""

import sys
from collections.abc import Iterator
from functools import cache
from pathlib import Path

Row = tuple[str, list[int]]  # Los manantiales, y el largo de cada grupo.


def parse(text: str) -> list[Row]:
    pairs = map(str.split, text.splitlines())
    return [(row, list(map(int, sizes.split(",")))) for row, sizes in pairs]


def cuts_after(springs: str, cut: int, size: int) -> Iterator[int]:
    """Por dónde seguir, tras cada sitio en que cabe el próximo grupo."""
    for start in range(cut, len(springs) - size):
        end = start + size
        if "." not in springs[start:end] and springs[end] != "#":
            yield end + 1
        if springs[start] == "#":
            break


def arrangements(springs: str, groups: list[int]) -> int:
    """De cuántas maneras se puede completar una fila."""
    springs += "."

    @cache
    def ways(cut: int, placed: int) -> int:
        if placed == len(groups):
            return 0 if "#" in springs[cut:] else 1
        total = 0
        for after in cuts_after(springs, cut, groups[placed]):
            total += ways(after, placed + 1)
        return total

    return ways(0, 0)


def part1(rows: list[Row]) -> int:
    return sum(arrangements(springs, groups) for springs, groups in rows)


def part2(rows: list[Row], copies: int = 5) -> int:
    return part1([("?".join([row] * copies), g * copies) for row, g in rows])


if __name__ == "__main__":
    path = Path(sys.argv[1] if len(sys.argv) > 1 else "entrada.txt")
    rows = parse(path.read_text("utf-8-sig").rstrip())
    print("Parte 1:", part1(rows))
    print("Parte 2:", part2(rows))
