"""Se dibuja un abeto, se da velocidad a cada robot y se rebobina."""

from collections.abc import Iterable
from itertools import product
from random import Random

from pasoapaso.y2024.day14.solution import Cell, Robot, Room, spreads, tightest

WIDTH, HEIGHT = 101, 103
SPEEDS = [speed for speed in range(-99, 100) if speed]


def generate(rng: Random, size: int) -> str:
    """`size` robots: un abeto tan grande como se pueda, y algunos sueltos."""
    firs = map(fir, range(2, 11))
    picture = max((f for f in firs if len(f) <= 0.8 * size), key=len)
    while True:
        cells = scatter(rng, picture, size)
        second = rng.randint(6000, 8500)
        robots = [(*cell, *rng.choices(SPEEDS, k=2)) for cell in cells]
        robots = rewound(robots, second)
        # Con pocos robots, el azar puede juntarlos más que el dibujo.
        if tightest(*spreads(Room(robots, WIDTH, HEIGHT))) == second:
            return as_text(robots)


def fir(tiers: int) -> list[Cell]:
    """Un abeto con su estrella. Si es grande, lleva adornos y marco."""
    branches = [half for k in range(tiers) for half in range(k, 2 * k + 3)]
    halves = [0, 1, 0, *branches, 1, 1]
    cells = {
        (x, y)
        for y, half in enumerate(halves)
        for x in range(-half, half + 1)
        if half < 5 or half % 2 or abs(x) != half - 2
    }
    if tiers > 3:
        side, bottom = 2 * tiers + 5, len(halves) + 2
        cells.update(product([-side, side], range(-3, bottom + 1)))
        cells.update(product(range(-side, side + 1), [-3, bottom]))
    return sorted(cells)


def scatter(rng: Random, picture: list[Cell], size: int) -> list[Cell]:
    """El dibujo en cualquier sitio, y los demás robots fuera, sin pisarse."""
    xs, ys = zip(*picture, strict=True)
    columns, rows = range(min(xs), max(xs) + 1), range(min(ys), max(ys) + 1)
    dx = rng.randint(10, WIDTH - len(columns) - 10) - columns[0]
    dy = rng.randint(5, HEIGHT - len(rows) - 5) - rows[0]
    outside = [
        (x, y)
        for x, y in product(range(WIDTH), range(HEIGHT))
        if x - dx not in columns or y - dy not in rows
    ]
    cells = [(x + dx, y + dy) for x, y in picture]
    cells += rng.sample(outside, size - len(cells))
    rng.shuffle(cells)
    return cells


def rewound(robots: list[Robot], seconds: int) -> list[Robot]:
    """Los mismos robots, esos segundos antes."""
    starts = Room(robots, WIDTH, HEIGHT).at(-seconds)
    return [(*at, *robot[2:]) for at, robot in zip(starts, robots, strict=True)]


def as_text(robots: Iterable[Robot]) -> str:
    """El texto de una entrada."""
    return "\n".join(f"p={x},{y} v={vx},{vy}" for x, y, vx, vy in robots)
