"""Sopas en las que se meten palabras y aspas hasta que casi no queda sitio."""

from random import Random

from pasoapaso.y2024.day04.program import DIRECTIONS, Soup


def generate(rng: Random, size: int, tries: int = 1) -> str:
    """Un cuadrado de `size` letras de lado, con `tries` intentos por letra."""
    soup: Soup = {}
    for _ in range(tries * size * size):
        shape = figure(rng, rng.randrange(size), rng.randrange(size))
        if all(
            0 <= x < size and 0 <= y < size and soup.get((x, y), own) == own
            for (x, y), own in shape.items()
        ):
            soup |= shape
    return "\n".join(
        "".join(soup.get((x, y)) or rng.choice("XMAS") for x in range(size))
        for y in range(size)
    )


def figure(rng: Random, x: int, y: int) -> Soup:
    """Una palabra que empieza en (x, y), o un aspa con centro ahí."""
    if rng.random() < 0.5:
        dx, dy = rng.choice(DIRECTIONS)
        return {(x + k * dx, y + k * dy): "XMAS"[k] for k in range(4)}
    cross: Soup = {}
    for dy in -1, 1:
        word = rng.choice(["MAS", "SAM"])
        cross |= {(x + k, y + k * dy): word[k + 1] for k in (-1, 0, 1)}
    return cross
