"""Plataformas al azar, con un ciclo tan corto como el de las de verdad."""

from random import Random

from pasoapaso.y2023.day14.solution import orbit, parse, spun


def generate(rng: Random, size: int) -> str:
    """Un cuadrado de `size` casillas de lado."""
    while True:
        text = scatter(rng, size)
        found = orbit(spun(parse(text)), 40 + size * size // 50)
        if found.period > min(size // 8, 12):
            return text


def scatter(rng: Random, size: int, balls: int = 20) -> str:
    """Un 16 % de topes, y ese porcentaje de bolas."""
    weights = balls, 16, 84 - balls
    rows = (rng.choices("O#.", weights, k=size) for _ in range(size))
    return "\n".join(map("".join, rows))
