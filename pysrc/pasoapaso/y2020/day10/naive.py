"""Construir las cadenas de una en una."""

from collections.abc import Iterator

from pasoapaso import progress
from pasoapaso.errors import NoSolution
from pasoapaso.limits import afford


def connected(adapters: list[int]) -> set[int]:
    """Los adaptadores y el enchufe, si cada uno tiene dónde conectarse."""
    present = {0, *adapters}
    if any(present.isdisjoint(range(each - 3, each)) for each in adapters):
        raise NoSolution("Hay un adaptador que no se conecta a ninguno.")
    return present


def part1(adapters: list[int]) -> int:
    """Mira qué tiene debajo cada adaptador; el aparato añade un salto de 3."""
    present = connected(adapters)
    ones = sum(each - 1 in present for each in adapters)
    threes = sum(present.isdisjoint({each - 1, each - 2}) for each in adapters)
    return ones * (threes + 1)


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


def part2(adapters: list[int]) -> int:
    """Las cuenta según salen."""
    present = connected(adapters)
    # Como mucho, cada adaptador con vecinos cercanos duplica las cadenas.
    optional = sum(
        any(
            {each - a, each + b} <= present for a, b in [(1, 1), (1, 2), (2, 1)]
        )
        for each in adapters
    )
    most = 1 << optional
    afford("Construir todas las cadenas", operations=most * len(adapters) * 4)
    total = 0
    for total, _ in enumerate(chains(present, max(adapters)), start=1):
        if total % 1024 == 0:
            progress.report(total, most)
    return total
