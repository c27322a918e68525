"""Ningún comprador se simula (`linear`), y casi ninguna señal se cuenta con
exactitud (`bounds`). Ninguno de los dos atajos supone nada de la entrada.
"""

from pasoapaso import parsing
from pasoapaso.y2024.day22 import bounds, linear, program
from pasoapaso.y2024.day22.program import MASK, Signal

# Con menos compradores, preparar las tablas cuesta más que simularlos.
FEW = 40


def parse(text: str) -> list[int]:
    """Las semillas, una por línea y de 24 bits como mucho."""
    return [line.integer(0, MASK) for line in parsing.lines(text)]


def part1(seeds: list[int], *, steps: int = 2000) -> int:
    """La suma de los secretos a los que llega cada comprador."""
    return sum(linear.apply(linear.leap(steps), seeds))


def best_signal(seeds: list[int], changes: int) -> tuple[int, Signal]:
    """Cuántas bananas da la mejor señal, y cuál es."""
    if len(seeds) < FEW:
        [(signal, total)] = program.bananas(seeds, changes).most_common(1)
        return total, signal
    market = linear.market(seeds, changes)
    total, winner = bounds.best(market, bounds.ceilings(market.prices))
    return total, tuple(move - 9 for move in bounds.spelled(winner))


def part2(seeds: list[int], *, changes: int = 2000) -> int:
    """Las bananas de la mejor señal."""
    return best_signal(seeds, changes)[0]
