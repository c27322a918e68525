"""Fotos pequeñas, con huecos de todos los anchos entre las galaxias."""

from random import Random

from pasoapaso.y2023.day11.solution import Sky


def fair(sky: Sky, text: str) -> bool:
    """Es cuadrada, con galaxias en cada borde y huecos en los dos ejes."""
    columns, rows = sky.census()
    return len(columns) == len(rows) and all(
        axis[0] and axis[-1] and 0 in axis for axis in (columns, rows)
    )


def invent(rng: Random, level: int) -> str:
    """De 3 a 14 casillas de lado."""
    size = 2 + level + rng.randrange(3)
    while True:
        cells = rng.choices("#.", [1.3, size], k=size * size)
        rows = ["".join(cells[y::size]) for y in range(size)]
        if fair(Sky(rows), text := "\n".join(rows)):
            return text
