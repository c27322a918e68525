"""Lo que cuesta un mercado con demasiados compradores."""

from pasoapaso.limits import afford
from pasoapaso.spanish import count


def part2(seeds: list[int], *, changes: int) -> None:
    """Se paga por precio, y un poco por comprador aunque tenga muy pocos."""
    prices = len(seeds) * (changes + 200)
    work = f"Seguir a {count(len(seeds), 'comprador', 'compradores')}"
    afford(work, operations=6 * prices, memory=4 * prices)
