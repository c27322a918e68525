"""Jardines con el borde, una cruz y un rombo libres de rocas."""

from random import Random


def generate(rng: Random, size: int) -> str:
    """Un cuadrado de lado impar, con la salida en el centro."""
    return plant(rng, size | 1, rng.uniform(0.14, 0.18))


def is_path(x: int, y: int, side: int) -> bool:
    """Si ahí no hay nunca una roca."""
    half = side // 2
    dx, dy = abs(x - half), abs(y - half)
    return bool({dx, dy} & {0, half}) or abs(dx + dy - half) < side // 40


def plant(rng: Random, side: int, density: float) -> str:
    """Rocas al azar, fuera de los caminos."""
    rows = [
        [
            ".#"[rng.random() < density and not is_path(x, y, side)]
            for x in range(side)
        ]
        for y in range(side)
    ]
    rows[side // 2][side // 2] = "S"
    return "\n".join(map("".join, rows))
