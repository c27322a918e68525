"""Una llanura con hoyos y, al fondo, una montaña con una rampa en espiral."""

from contextlib import suppress
from math import atan2, hypot, tau
from random import Random
from string import ascii_lowercase

from pasoapaso.errors import NoSolution
from pasoapaso.y2022.day12 import solution

Rows = list[list[str]]


def generate(rng: Random, size: int) -> str:
    """Un mapa de `size` filas; cuantas más, más apaisado."""
    while True:
        width = size * min(size + 10, 50) * rng.randint(72, 86) // 1000 + 2
        rows = plain(rng, width, size)
        plant(rng, rows)
        with suppress(NoSolution):
            solution.part1(solution.parse(text := as_text(rows)))
            return text


def plain(rng: Random, width: int, height: int) -> Rows:
    """Todo de «c», con hoyos de «a» de los que no se sale."""
    rows = [["c"] * width for _ in range(height)]
    for _ in range(width * height // 42):
        x, y = rng.randrange(width), rng.randrange(height)
        reach = rng.randint(1, 3)
        for j in range(max(y - reach, 0), min(y + reach + 1, height)):
            for i in range(max(x - reach, 0), min(x + reach + 1, width)):
                if (i - x) ** 2 + (j - y) ** 2 <= reach**2 + rng.randint(-1, 2):
                    rows[j][i] = "a"
    return rows


def plant(rng: Random, rows: Rows) -> None:
    """La montaña: cada vuelta de la rampa queda varias letras sobre la otra."""
    radius, middle = len(rows) * 0.41, len(rows) // 2
    centre = len(rows[0]) - len(rows) * 4 // 7
    pitch = min(2.2 + radius / 25, 3) + radius / 80
    turns, phase = (radius - 2.5) / pitch - 0.5, rng.random()
    for y, row in enumerate(rows):
        for x in range(centre - int(radius) - 1, len(row)):
            dx, dy = x - centre, y - middle
            # Redondeados, para que el mapa no dependa de la plataforma.
            angle = (round(atan2(dy, dx) / tau, 6) + phase) % 1
            depth = (radius - round(hypot(dx, dy), 6)) / pitch
            along = angle + (depth - angle + rng.random() / 8) // 1
            if along >= 0:
                row[x] = ascii_lowercase[3 + min(int(along * 21 / turns), 21)]
    rows[middle][centre : centre + 3] = "Ezz"
    for x, y in (
        (centre - 1, middle),
        (centre, middle - 1),
        (centre, middle + 1),
    ):
        rows[y][x] = rng.choice("xxy")


def as_text(rows: Rows) -> str:
    """El mapa, tras una columna de «a», con la «S» en medio, y otra de «b»."""
    return "\n".join(
        "aS"[y == len(rows) // 2] + "b" + "".join(row)
        for y, row in enumerate(rows)
    )
