"""Cortes cuadrados con cerca de la mitad de los cubos vivos."""

from random import Random


def generate(rng: Random, size: int) -> str:
    """Un corte de `size` filas y otras tantas columnas."""
    area = size * size
    alive = round(area * rng.uniform(0.36, 0.58))
    cells = ["#"] * alive + ["."] * (area - alive)
    rng.shuffle(cells)
    rows = (cells[at : at + size] for at in range(0, area, size))
    return "\n".join(map("".join, rows))
