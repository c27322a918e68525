"""Lo que cuesta operar con números enormes."""

from pasoapaso.limits import afford
from pasoapaso.y2021.day16.solution import Transmission


def part2(transmission: Transmission) -> None:
    """Un producto puede llegar a tener casi tantos bits como la transmisión."""
    cost = len(transmission.bits) ** 2 // 10_000
    afford("Operar con una transmisión tan larga", operations=cost)
