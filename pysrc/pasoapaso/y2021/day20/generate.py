"""Una tabla al azar que hace parpadear el fondo, y una imagen de ruido."""

from random import Random

from pasoapaso.y2021.day20.solution import WINDOWS


def generate(rng: Random, size: int) -> str:
    """La tabla y una imagen de `size` filas y otras tantas columnas."""
    table = f"#{noise(rng, WINDOWS - 2)}."
    return "\n".join([table, "", *(noise(rng, size) for _ in range(size))])


def noise(rng: Random, length: int) -> str:
    """Píxeles echados a cara o cruz."""
    return "".join(rng.choices(".#", k=length))
