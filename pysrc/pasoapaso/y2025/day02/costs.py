"""Lo que cuesta una lista enorme de intervalos que abarcan muchos largos."""

from pasoapaso.limits import afford
from pasoapaso.y2025.day02.program import Interval


def part1(intervals: list[Interval]) -> None:
    """Se paga por cada largo, y más cuantas más cifras tiene."""
    lengths = ((len(str(low)), len(str(high))) for low, high in intervals)
    work = sum(20 * most * (most - fewest + 1) for fewest, most in lengths)
    afford("Sumar tantos intervalos", operations=work)


part2 = part1
