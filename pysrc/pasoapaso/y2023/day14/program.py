"""La plataforma: se inclina hasta que se repite, y lo demás es un resto."""

import sys
from collections.abc import Iterable
from pathlib import Path

Dish = tuple[str, ...]  # Sus filas, de norte a sur.


def parse(text: str) -> Dish:
    return tuple(text.splitlines())


def roll(line: str) -> str:
    """La línea, con las bolas de cada tramo arrimadas a su principio."""
    runs = line.split("#")
    return "#".join(("O" * run.count("O")).ljust(len(run), ".") for run in runs)


def columns(rows: Iterable[str]) -> Dish:
    """Las columnas, escritas como filas."""
    return tuple(map("".join, zip(*rows, strict=True)))


def tilt(dish: Dish) -> Dish:
    """La plataforma, tras inclinarla hacia arriba."""
    return columns(map(roll, columns(dish)))


def load(dish: Dish) -> int:
    """Cada bola pesa el número de su fila, contando desde abajo y desde 1."""
    return sum(n * row.count("O") for n, row in enumerate(reversed(dish), 1))


def part1(dish: Dish) -> int:
    return load(tilt(dish))


def spin(dish: Dish) -> Dish:
    """Una vuelta: norte, oeste, sur y este."""
    for _ in range(4):
        dish = columns(reversed(tilt(dish)))
    return dish


def part2(dish: Dish, spins: int = 1_000_000_000) -> int:
    seen: dict[Dish, int] = {}
    while dish not in seen:
        seen[dish] = len(seen)
        dish = spin(dish)
    start, period = seen[dish], len(seen) - seen[dish]
    same = spins if spins < start else start + (spins - start) % period
    return load(list(seen)[same])


if __name__ == "__main__":
    path = Path(sys.argv[1] if len(sys.argv) > 1 else "entrada.txt")
    dish = parse(path.read_text("utf-8-sig").rstrip())
    print("Parte 1:", part1(dish))
    print("Parte 2:", part2(dish))
