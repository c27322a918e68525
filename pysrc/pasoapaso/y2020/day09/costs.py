"""Lo que cuesta encontrar al intruso."""

from pasoapaso.limits import afford


def part1(numbers: list[int], *, preamble: int) -> None:
    """Cada número recorre su ventana."""
    afford("Buscar todas las parejas", operations=len(numbers) * preamble)


part2 = part1
