"""Cajas que suman y cajas que restan: cada paso anula lo que pisa."""

from collections import Counter
from collections.abc import Iterator

from pasoapaso import progress
from pasoapaso.limits import afford
from pasoapaso.y2021.day22.solution import (
    Box,
    Step,
    centre,
    clip,
    common,
    touch,
    volume,
)

# Cuántas veces cuenta cada caja: si es negativo, resta.
Ledger = dict[Box, int]


def apply(ledger: Ledger, step: Step) -> Ledger:
    """Las cuentas tras el paso: su caja se pone a cero y, si toca, a uno."""
    after = Counter(ledger)
    for box, times in ledger.items():
        if touch(box, step.box):
            after[common(box, step.box)] -= times
    after[step.box] += step.on
    return {box: times for box, times in after.items() if times}


def total(ledger: Ledger) -> int:
    """Cuántos cubos hay encendidos."""
    return sum(times * volume(box) for box, times in ledger.items())


def ledgers(steps: list[Step]) -> Iterator[Ledger]:
    """Las cuentas después de cada paso."""
    ledger: Ledger = {}
    for step in progress.track(steps):
        work, size = 10 * len(ledger) * len(steps), 1000 * len(ledger)
        afford("Apuntar tantos solapes", operations=work, memory=size)
        ledger = apply(ledger, step)
        yield ledger


def part1(steps: list[Step], *, radius: int = 50) -> int:
    """Los cubos encendidos cerca del origen."""
    return part2(clip(steps, centre(radius)))


def part2(steps: list[Step]) -> int:
    """Los cubos encendidos en todo el espacio."""
    last: Ledger = {}
    for ledger in ledgers(steps):
        last = ledger
    return total(last)
