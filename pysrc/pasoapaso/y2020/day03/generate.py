"""Un bosque estrecho, con un árbol en una de cada cuatro casillas, o así."""

from random import Random

WIDTH = 31


def generate(rng: Random, size: int) -> str:
    """Un mapa de `size` filas, con la salida despejada."""
    density = rng.randint(17, 29) / 100
    rows = [
        "".join("#" if rng.random() < density else "." for _ in range(WIDTH))
        for _ in range(size)
    ]
    return "." + "\n".join(rows)[1:]
