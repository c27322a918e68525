"""Para plazos enormes: saltos de 1, 2, 4, 8… días, cada uno de una vez."""

from collections.abc import Iterator
from operator import mul

from pasoapaso.y2021.day06.solution import NEWBORN, Census, School, census, step

# Un salto: por cada reloj, el censo en que se convierte un pez que lo tenga.
Leap = list[Census]


def jump(counts: Census, leap: Leap) -> Census:
    """El censo tras el salto: cada fila, tantas veces como peces tiene."""
    columns = zip(*leap, strict=True)
    return [sum(map(mul, counts, column)) for column in columns]


def leaps() -> Iterator[Leap]:
    """Los saltos de 1, 2, 4, 8… días: cada uno es el anterior, dos veces."""
    leap = [step(census([timer])) for timer in range(NEWBORN + 1)]
    while True:
        yield leap
        leap = [jump(row, leap) for row in leap]


def part1(school: School, *, days: int = 80) -> int:
    """Cuántos peces hay al final, con un salto por cada bit de `days`."""
    counts = census(school)
    for bit, leap in zip(range(days.bit_length()), leaps(), strict=False):
        if days >> bit & 1:
            counts = jump(counts, leap)
    return sum(counts)


def part2(school: School, *, days: int = 256) -> int:
    """Lo mismo, mucho más tarde."""
    return part1(school, days=days)
