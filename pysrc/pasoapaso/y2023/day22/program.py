"""La torre de ladrillos: caen de abajo arriba, y apuntamos quién los para."""

import re
import sys
from itertools import product
from pathlib import Path
from typing import NamedTuple


class Brick(NamedTuple):
    """Lo que ocupa un ladrillo en cada eje."""

    xs: range
    ys: range
    zs: range


def parse(text: str) -> list[Brick]:
    """Los ladrillos, tal como salen en la foto."""
    bricks = []
    for line in text.splitlines():
        ends = [int(number) for number in re.findall(r"\d+", line)]
        axes = zip(ends[:3], ends[3:], strict=True)
        bricks.append(Brick(*(range(min(a), max(a) + 1) for a in axes)))
    return bricks


GROUND = 0  # Los ladrillos se numeran desde el 1, en el orden en que caen.
Supports = dict[int, set[int]]  # En quiénes se apoya cada ladrillo.


def settle(bricks: list[Brick]) -> Supports:
    """Los apoyos de cada ladrillo cuando han caído todos."""
    supports: Supports = {}
    tops: dict[tuple[int, int], tuple[int, int]] = {}  # Altura y ladrillo.
    lowest_first = sorted(bricks, key=lambda brick: brick.zs[0])
    for number, (xs, ys, zs) in enumerate(lowest_first, 1):
        below = [tops.get(column, (0, GROUND)) for column in product(xs, ys)]
        level = max(height for height, _ in below)
        supports[number] = {other for height, other in below if height == level}
        for column in product(xs, ys):
            tops[column] = level + len(zs), number
    return supports


def part1(bricks: list[Brick]) -> int:
    supports = settle(bricks)
    needed = {min(under) for under in supports.values() if len(under) == 1}
    return len(supports.keys() - needed)


def falling(supports: Supports, removed: int) -> set[int]:
    """Los demás ladrillos que caen al quitar ese."""
    gone = {removed}
    for number in range(removed + 1, len(supports) + 1):
        if supports[number] <= gone:
            gone.add(number)
    return gone - {removed}


def part2(bricks: list[Brick]) -> int:
    supports = settle(bricks)
    return sum(len(falling(supports, number)) for number in supports)


if __name__ == "__main__":
    path = Path(sys.argv[1] if len(sys.argv) > 1 else "entrada.txt")
    bricks = parse(path.read_text("utf-8-sig").rstrip())
    print("Parte 1:", part1(bricks))
    print("Parte 2:", part2(bricks))
