"""La gota de lava: sus caras al aire, y las que moja el agua desde fuera."""

import sys
from pathlib import Path

Cube = tuple[int, ...]  # Sus tres coordenadas.


def parse(text: str) -> set[Cube]:
    """Los cubos de lava."""
    return {tuple(map(int, line.split(","))) for line in text.splitlines()}


def around(cube: Cube) -> list[Cube]:
    """Los seis cubos con los que comparte una cara."""
    x, y, z = cube
    return [
        near
        for d in (-1, 1)
        for near in [(x + d, y, z), (x, y + d, z), (x, y, z + d)]
    ]


def part1(lava: set[Cube]) -> int:
    return sum(near not in lava for cube in lava for near in around(cube))


def flood(lava: set[Cube]) -> set[Cube]:
    """El agua que llena una pecera algo mayor que la gota."""
    low, high = min(map(min, lava)) - 1, max(map(max, lava)) + 1
    pending: list[Cube] = [(low, low, low)]
    water = set(pending)
    while pending:
        for near in around(pending.pop()):
            fits = low <= min(near) and max(near) <= high
            if fits and near not in lava and near not in water:
                water.add(near)
                pending.append(near)
    return water


def part2(lava: set[Cube]) -> int:
    water = flood(lava)
    return sum(near in water for cube in lava for near in around(cube))


if __name__ == "__main__":
    path = Path(sys.argv[1] if len(sys.argv) > 1 else "entrada.txt")
    lava = parse(path.read_text("utf-8-sig").rstrip())
    print("Parte 1:", part1(lava))
    print("Parte 2:", part2(lava))
