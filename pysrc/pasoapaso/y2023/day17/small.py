"""Ciudades pequeñas, con tanto contraste que compensan los rodeos."""

from random import Random

SHORTEST_SIDE = 5  # Con menos no cabe una recta de cuatro pasos.


def fair(rows: list[str], text: str) -> bool:
    """Cuadrada, y con sitio para el crisol de la parte 2."""
    return len(rows) == len(rows[0]) >= SHORTEST_SIDE and text == "\n".join(
        rows
    )


def invent(rng: Random, level: int) -> str:
    """Al azar, o con una avenida barata en el borde que invita a no girar."""
    side = SHORTEST_SIDE + level - 1 + rng.randint(0, level // 2)
    digits = rng.choice(["123456789", "19", "1199", "1129", "1999"])
    cells = [rng.choices(digits, k=side) for _ in range(side)]
    if rng.random() < 0.4:
        cells[0] = ["1"] * side
        for row in cells:
            row[-1] = "1"
    if rng.random() < 0.5:
        cells = [list(column) for column in zip(*cells, strict=True)]
    return "\n".join(map("".join, cells))
