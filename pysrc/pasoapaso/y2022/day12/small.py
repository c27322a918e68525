"""Mapas de bolsillo: una escalera que serpentea entre hoyos y peñascos."""

from random import Random
from string import ascii_lowercase

from pasoapaso.y2022.day12.generate import as_text
from pasoapaso.y2022.day12.solution import Hill, part1


def fair(hill: Hill, text: str) -> bool:
    """Apaisado y con ruta. Empieza por «a» y «b», y no hay más «b»."""
    rows = text.split("\n")
    starts = ["aS"[y == len(rows) // 2] + "b" for y in range(len(rows))]
    if [row[:2] for row in rows] != starts or text.count("b") != len(rows):
        return False
    return 3 <= len(rows) < len(rows[0]) and part1(hill) > 0


def invent(rng: Random, level: int) -> str:
    """La escalera tiene rellanos, y a veces baja de golpe y vuelve a subir."""
    height, width = (3, 14 + level) if level < 4 else (5, 7 + level)
    stairs = [
        c for c in ascii_lowercase[2:] for _ in range(rng.choice([1] * 6 + [2]))
    ]
    if rng.random() < 0.4:
        at = rng.randint(3, 18)
        stairs[at:at] = stairs[at - 3 : at]
    stairs.append("E")
    trail: list[tuple[int, int]] = []
    while len(trail) < len(stairs):
        trail = trail or [(0, rng.randrange(height))]
        x, y = trail[-1]
        near = (x + 1, y), (x, y + 1), (x, y - 1), (x - 1, y)
        free = [
            (i, j)
            for i, j in near
            if 0 <= i < width and 0 <= j < height and (i, j) not in trail
        ]
        if free:
            trail.append(rng.choice(free))
        else:  # A veces solo se sale del rincón volviendo al principio.
            del trail[rng.randrange(len(trail)) :]
    rows = [
        rng.choices("aacc" + rng.choice(stairs[:-1]), k=width)
        for _ in range(height)
    ]
    for (x, y), letter in zip(trail, stairs, strict=True):
        rows[y][x] = letter
    used = max(x for x, _ in trail) + 1
    return as_text([row[:used] for row in rows])
