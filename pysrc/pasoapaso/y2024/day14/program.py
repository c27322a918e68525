"""Los robots: cada eje va a su aire, y se repite con su propio periodo."""

import re
import sys
from collections import Counter
from math import prod
from pathlib import Path

Motion = tuple[int, int]  # En un eje: dónde empieza y cuánto avanza.
Robots = tuple[list[Motion], list[Motion]]  # En horizontal y en vertical.


def parse(text: str) -> Robots:
    """El movimiento de cada robot, separado por ejes."""
    across, down = [], []
    for line in text.splitlines():
        x, y, vx, vy = map(int, re.findall(r"-?\d+", line))
        across.append((x, vx))
        down.append((y, vy))
    return across, down


def after(seconds: int, motions: list[Motion], size: int) -> list[int]:
    """Dónde está cada uno en un eje de `size` casillas que da la vuelta."""
    return [(start + speed * seconds) % size for start, speed in motions]


def part1(
    robots: Robots, width: int = 101, height: int = 103, seconds: int = 100
) -> int:
    across, down = robots
    xs, ys = after(seconds, across, width), after(seconds, down, height)
    middle_x, middle_y = (width - 1) / 2, (height - 1) / 2
    crowds = Counter(
        (x < middle_x, y < middle_y)
        for x, y in zip(xs, ys, strict=True)
        if x != middle_x and y != middle_y
    )
    sides = True, False
    return prod(crowds[left, top] for left in sides for top in sides)


def variance(values: list[int]) -> float:
    """La media de los cuadrados de las distancias a la media."""
    mean = sum(values) / len(values)
    return sum((value - mean) ** 2 for value in values) / len(values)


def tightest(motions: list[Motion], size: int) -> int:
    """El segundo de la primera vuelta en que ese eje está más apretado."""
    return min(range(size), key=lambda t: variance(after(t, motions, size)))


def part2(robots: Robots, width: int = 101, height: int = 103) -> int:
    across, down = robots
    first_x, first_y = tightest(across, width), tightest(down, height)
    candidates = range(first_x, width * height, width)
    return next(second for second in candidates if second % height == first_y)


if __name__ == "__main__":
    path = Path(sys.argv[1] if len(sys.argv) > 1 else "entrada.txt")
    robots = parse(path.read_text("utf-8-sig").rstrip())
    print("Parte 1:", part1(robots))
    print("Parte 2:", part2(robots))
