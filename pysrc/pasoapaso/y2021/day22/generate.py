"""Unas pocas cajas junto al origen y muchas, enormes, sobre una esfera."""

from math import isqrt
from random import Random

REAL_SIZE = 420
SHELL = 80_000  # El radio de la esfera, con ese número de pasos.


def generate(rng: Random, size: int) -> str:
    """`size` pasos. Si son muchos, la esfera crece para hacerles sitio."""
    small = min(20, (size + 1) // 2)
    radius = isqrt(SHELL**2 * max(size, REAL_SIZE) // REAL_SIZE)
    lines = [
        line(2 * index < small or index % 2 == 1, small_box(rng))
        for index in range(small)
    ]
    lines += [
        line(index < small or rng.random() < 0.72, large_box(rng, radius))
        for index in range(size - small)
    ]
    return "\n".join(lines)


def line(on: bool, box: list[tuple[int, int]]) -> str:
    """El paso, escrito."""
    sides = (f"{x}={a}..{b}" for x, (a, b) in zip("xyz", box, strict=True))
    return f"{'on' if on else 'off'} {','.join(sides)}"


def small_box(rng: Random) -> list[tuple[int, int]]:
    """Una caja que no se aleja más de 50 del origen."""
    lengths = [rng.randint(43, 54) for _ in range(3)]
    starts = [rng.randint(-49, 49 - length) for length in lengths]
    return [(a, a + length) for a, length in zip(starts, lengths, strict=True)]


def large_box(rng: Random, radius: int) -> list[tuple[int, int]]:
    """Una caja cuyo centro está, más o menos, a esa distancia del origen."""
    while True:
        point = [rng.randint(-1000, 1000) for _ in range(3)]
        if 300 < (norm := isqrt(sum(value**2 for value in point))) <= 1000:
            break
    middles = [value * radius // norm for value in point]
    return [
        (at - rng.randint(250, 20_000), at + rng.randint(250, 20_000))
        for at in middles
    ]
