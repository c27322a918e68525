"""El primer intento: repasar el mapa entero hasta que nada mejore."""

from collections.abc import Iterator

from pasoapaso import progress
from pasoapaso.limits import afford
from pasoapaso.y2021.day15 import program
from pasoapaso.y2021.day15.program import (
    START,
    Risks,
    Totals,
    neighbours,
)
from pasoapaso.y2021.day15.solution import Rows


def chart(rows: Rows, tiles: int) -> Risks:
    """Los riesgos de `tiles` × `tiles` copias, en el orden en que se leen."""
    return program.enlarge(program.parse("\n".join(rows)), tiles)


def sweep(risks: Risks, before: Totals) -> Totals:
    """Los totales tras una pasada: cada casilla mira a su mejor vecina."""
    totals = dict(before)
    for cell, risk in risks.items():
        if cell != START:
            known = [totals[at] for at in neighbours(cell) if at in totals]
            totals[cell] = min(known) + risk
    return totals


def sweeps(risks: Risks) -> Iterator[Totals]:
    """Los totales tras cada pasada, mientras alguno siga bajando."""
    before: Totals = {}
    totals = sweep(risks, {START: 0})
    while totals != before:
        yield totals
        before, totals = totals, sweep(risks, totals)


def lowest_total(risks: Risks) -> int:
    """El total de la meta cuando ya no mejora ninguno."""
    goal = max(risks)
    for done, totals in enumerate(sweeps(risks), start=1):
        afford("Repasar tanto el mapa", operations=25 * len(risks) * done)
        progress.report(done, done + 10)
        best = totals[goal]
    return best


def part1(rows: Rows) -> int:
    """El riesgo de la mejor ruta entre las dos esquinas del mapa."""
    return lowest_total(chart(rows, 1))


def part2(rows: Rows, *, tiles: int = 5) -> int:
    """Lo mismo, en la cueva entera."""
    return lowest_total(chart(rows, tiles))
