"""Corros de dos a cuatro antenas, sin casillas enteras entre dos de ellas."""

from math import gcd
from random import Random
from string import ascii_letters, digits

from pasoapaso.y2024.day08.solution import Cell


def generate(rng: Random, size: int) -> str:
    """Un cuadrado de `size` casillas de lado."""
    return scattered(rng, size, min(62, 1 + size * size // 57), size // 5 + 2)


def scattered(rng: Random, size: int, frequencies: int, reach: int) -> str:
    """Las antenas de cada frecuencia, a `reach` o menos de un centro."""
    rows = [["."] * size for _ in range(size)]
    for name in rng.sample(digits + ascii_letters, frequencies):
        group: list[Cell] = []
        wanted = rng.choices([2, 3, 4], [1, 4, 25])[0]
        centre = rng.randrange(size), rng.randrange(size)
        for _ in range(100):
            x, y = (at + rng.randint(-reach, reach) for at in centre)
            is_free = 0 <= x < size and 0 <= y < size and rows[y][x] == "."
            if is_free and all(is_clear((x, y), other) for other in group):
                rows[y][x] = name
                group.append((x, y))
            if len(group) == wanted:
                break
    return "\n".join(map("".join, rows))


def is_clear(a: Cell, b: Cell) -> bool:
    """Si no comparten fila ni columna, ni hay casillas justo entre las dos."""
    dx, dy = a[0] - b[0], a[1] - b[1]
    return gcd(dx, dy) == 1 and dx * dy != 0
