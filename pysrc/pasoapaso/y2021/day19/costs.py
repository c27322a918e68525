"""Lo que ocupan las huellas."""

from math import comb

from pasoapaso.limits import afford
from pasoapaso.y2021.day19.geometry import Cloud


def part1(scanners: list[Cloud], *, overlap: int) -> None:
    """Se guardan todas las parejas de balizas de cada escáner."""
    pairs = sum(comb(len(cloud), 2) for cloud in scanners)
    afford("Medir tantas parejas de balizas", memory=400 * pairs)


part2 = part1
