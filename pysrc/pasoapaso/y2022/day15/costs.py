"""Lo que cuesta buscar el hueco."""

from pasoapaso.limits import afford
from pasoapaso.spanish import number
from pasoapaso.y2022.day15.program import Sensor


def part2(sensors: list[Sensor], *, limit: int) -> None:
    """Dos diagonales por sensor, y todos los sensores en cada una."""
    work = f"Buscar entre {number(len(sensors))} sensores"
    afford(work, operations=20 * len(sensors) ** 2)
