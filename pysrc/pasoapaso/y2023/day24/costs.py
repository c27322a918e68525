"""Lo que cuesta mirar todas las parejas, o despejar con todos los granizos."""

from pasoapaso.limits import afford
from pasoapaso.spanish import count
from pasoapaso.y2023.day24.program import Hail


def part1(storm: list[Hail], *, low: int, high: int) -> None:
    """Se paga por pareja."""
    work = f"Cruzar {count(len(storm), 'granizo')}"
    afford(work, operations=4 * len(storm) ** 2)


def part2(storm: list[Hail]) -> None:
    """Si los primeros no sirven, entran todos en el sistema."""
    work = f"Apuntar a {count(len(storm), 'granizo')}"
    afford(work, operations=10_000 * len(storm))
