"""Las rutas desde una cueva son la suma de las que salen de sus vecinas."""

import sys
from collections import defaultdict
from pathlib import Path

Cave = str  # En mayúsculas si es grande; en minúsculas si es pequeña.
Caves = dict[Cave, set[Cave]]  # Las vecinas de cada una.


def parse(text: str) -> Caves:
    """El plano, con cada pasadizo apuntado en sus dos extremos."""
    caves: Caves = defaultdict(set)
    for line in text.splitlines():
        a, b = line.split("-")
        caves[a].add(b)
        caves[b].add(a)
    return caves


def routes(caves: Caves, cave: Cave, spent: set[Cave], spare: int) -> int:
    """Cuántas rutas van de `cave` a la salida, con `spare` repeticiones."""
    if cave == "end":
        return 1
    if cave.islower():
        spent = spent | {cave}  # Un conjunto nuevo, solo para esta rama.
    total = 0
    for other in caves[cave]:
        if other not in spent:
            total += routes(caves, other, spent, spare)
        elif spare and other != "start":
            total += routes(caves, other, spent, spare - 1)
    return total


def part1(caves: Caves) -> int:
    return routes(caves, "start", set(), spare=0)


def part2(caves: Caves) -> int:
    return routes(caves, "start", set(), spare=1)


if __name__ == "__main__":
    path = Path(sys.argv[1] if len(sys.argv) > 1 else "entrada.txt")
    caves = parse(path.read_text("utf-8-sig").rstrip())
    print("Parte 1:", part1(caves))
    print("Parte 2:", part2(caves))
