"""Lo que cuesta medir las parejas de una en una."""

from pasoapaso.limits import afford
from pasoapaso.y2023.day11.solution import Sky


def program(sky: Sky, *, factor: int = 2) -> None:
    """Son la mitad del cuadrado, y cada una vale por un par de vueltas."""
    galaxies = sum(row.count("#") for row in sky.rows)
    afford("Medir todas las parejas", operations=galaxies**2)
