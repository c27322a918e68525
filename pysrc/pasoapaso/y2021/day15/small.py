"""Cuevas cuadradas en las que la mejor ruta da rodeos y se pega al borde."""

from random import Random

from pasoapaso.y2021.day15.solution import DIGITS, Rows

SHORTEST_SIDE = 4


def fair(rows: Rows, text: str) -> bool:
    """Es un cuadrado, y no tan pequeño que todo sean esquinas."""
    is_square = SHORTEST_SIDE <= len(rows) == len(rows[0])
    return is_square and text == "\n".join(rows)


def invent(rng: Random, level: int) -> str:
    """Cifras al azar, pasillos entre muros o una senda en forma de ese."""
    side = SHORTEST_SIDE + level
    digits = rng.choice([DIGITS, "11199", "1112899", "789"])
    rows = [rng.choices(digits, k=side) for _ in range(side)]
    if digits == "789":
        # Tres pasillos, unidos por extremos alternos: el segundo va al revés.
        last, middle = side - 1, rng.randint(2, side - 3)
        for y in range(side):
            rows[y][last if y < middle else 0] = "1"
        for y in 0, middle, last:
            rows[y] = ["1"] * side
        if rng.random() < 0.5:
            rows = [list(column) for column in zip(*rows, strict=True)]
    return "\n".join(map("".join, rows))
