"""El primer intento: repasar el mapa entero hasta que nada mejore."""

from collections.abc import Iterator

from pasoapaso import progress
from pasoapaso.limits import afford
from pasoapaso.y2021.day15.solution import Rows

Cell = tuple[int, int]  # Columna y fila.
Risks = dict[Cell, int]  # Lo que cuesta entrar en cada casilla.
Totals = dict[Cell, int]  # Lo que cuesta llegar a ella desde la salida.

START = 0, 0


def neighbours(cell: Cell) -> list[Cell]:
    """Las cuatro casillas de al lado, estén o no en el mapa."""
    x, y = cell
    return [(x - 1, y), (x, y - 1), (x + 1, y), (x, y + 1)]


def risk_at(rows: Rows, x: int, y: int) -> int:
    """El riesgo de una casilla cualquiera de la cueva entera."""
    across, column = divmod(x, len(rows[0]))
    down, row = divmod(y, len(rows))
    return (int(rows[row][column]) + across + down - 1) % 9 + 1


def chart(rows: Rows, tiles: int) -> Risks:
    """Los riesgos de `tiles` × `tiles` copias, en el orden en que se leen."""
    width, height = len(rows[0]) * tiles, len(rows) * tiles
    afford("Guardar la cueva en diccionarios", memory=350 * width * height)
    return {
        (x, y): risk_at(rows, x, y)
        for y in progress.track(range(height))
        for x in range(width)
    }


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
