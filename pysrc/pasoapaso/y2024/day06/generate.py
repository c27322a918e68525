"""De un mapa al azar se sale enseguida: aquí se traza antes la ronda."""

from collections import Counter
from random import Random

from pasoapaso.y2024.day06.program import Cell

WAYS = [(0, -1), (1, 0), (0, 1), (-1, 0)]
CLUTTER = 0.05
COVERAGE = 0.27


def generate(rng: Random, size: int) -> str:
    """Un mapa cuadrado, en el que pisa una casilla de cada cuatro."""
    return lab(rng, size, COVERAGE, CLUTTER)


def lab(rng: Random, size: int, coverage: float, clutter: float) -> str:
    """La ronda, y más obstáculos sueltos donde no le estorban."""
    x, y = (rng.randrange(size // 3, 2 * size // 3 + 1) for _ in range(2))
    walked, obstacles = plant(rng, size, (x, y), coverage * size * size)
    rows = [
        [
            ".#"[
                cell in obstacles
                or (cell not in walked and rng.random() < clutter)
            ]
            for cell in ((column, row) for column in range(size))
        ]
        for row in range(size)
    ]
    rows[y][x] = "^"
    return "\n".join(map("".join, rows))


def plant(
    rng: Random, size: int, start: Cell, goal: float
) -> tuple[Counter[Cell], Counter[Cell]]:
    """Lo pisado y los obstáculos. Si se atasca, deshace unos tramos."""
    walked, obstacles = Counter([start]), Counter[Cell]()
    legs: list[tuple[list[Cell], Cell]] = []  # Lo andado, y contra qué choca.
    bumps: set[tuple[Cell, int]] = set()
    while True:
        way = len(legs) % 4
        (x, y), (dx, dy) = legs[-1][0][-1] if legs else start, WAYS[way]
        ray = [(x, y)]
        while 0 <= (x := x + dx) < size and 0 <= (y := y + dy) < size:
            ray.append((x, y))
            if (x, y) in obstacles:
                break
        is_open = ray[-1] not in obstacles
        if is_open and len(walked) >= goal:
            return walked + Counter(ray), obstacles
        options = [
            at
            for at in range(2, len(ray))
            if ray[at] not in walked and (ray[at], way) not in bumps
        ]
        if options:
            at = rng.choice(options)
            legs.append((ray[:at], ray[at]))
            walked.update(ray[:at])
            obstacles[ray[at]] += 1
            bumps.add((ray[at], way))
            continue
        for _ in range(min(len(legs), 1 + int(rng.expovariate(0.4)))):
            cells, obstacle = legs.pop()
            bumps.remove((obstacle, len(legs) % 4))
            for tally, undone in (walked, cells), (obstacles, [obstacle]):
                for cell in undone:
                    tally[cell] -= 1
                    if not tally[cell]:
                        del tally[cell]
