"""Construir las cadenas de una en una."""

from collections.abc import Iterator

from pasoapaso import progress
from pasoapaso.limits import afford
from pasoapaso.y2020.day10.program import Chain, parse, part1

__all__ = ["chains", "parse", "part1", "part2"]


def chains(present: set[int], goal: int) -> Iterator[list[int]]:
    """Todas las cadenas que van del enchufe a `goal`."""
    pending = [[0]]
    while pending:
        chain = pending.pop()
        if chain[-1] == goal:
            yield chain
        for step in range(chain[-1] + 1, chain[-1] + 4):
            if step in present and step <= goal:
                pending.append([*chain, step])


def part2(whole: Chain) -> int:
    """Las cuenta según salen."""
    present = set(whole)
    # Como mucho, cada adaptador con vecinos cercanos duplica las cadenas.
    optional = sum(
        any(
            {each - a, each + b} <= present for a, b in [(1, 1), (1, 2), (2, 1)]
        )
        for each in whole
    )
    most = 1 << optional
    afford("Construir todas las cadenas", operations=most * len(whole) * 4)
    total = 0
    for total, _ in enumerate(chains(present, whole[-1]), start=1):
        if total % 1024 == 0:
            progress.report(total, most)
    return total
