"""Lo que queda tras la búsqueda: el total de cada casilla, y su ruta."""

from typing import NamedTuple

from pasoapaso import progress
from pasoapaso.limits import afford
from pasoapaso.y2021.day15.solution import Cave, waves

WALL = -10  # Un total del que no puede venir nadie.


class Survey(NamedTuple):
    """Una cueva explorada hasta el último rincón."""

    cave: Cave
    totals: list[int]
    order: list[int]  # Las casillas, de la más barata a la más cara.

    def xy(self, cell: int) -> tuple[int, int]:
        """La columna y la fila de una casilla."""
        return cell % self.cave.stride, cell // self.cave.stride

    def offered(self, cell: int) -> int:
        """El total en curso cuando la casilla entra en la frontera."""
        return self.totals[cell] - self.cave.risks[cell]


def explore(cave: Cave) -> Survey:
    """Apunta todas las oleadas, sin detenerse en la meta."""
    afford("Dibujar esta cueva", memory=80 * len(cave.risks))
    totals = [WALL] * len(cave.risks)
    order: list[int] = []
    for total, wave in waves(cave):
        for cell in wave:
            totals[cell] = total
        order += wave
        progress.report(len(order), 2 * cave.goal)
    return Survey(cave, totals, order)


def previous(cave: Cave, totals: list[int], cell: int) -> int:
    """La vecina desde la que se llega: la que cuadra la cuenta."""
    wanted, stride = totals[cell] - cave.risks[cell], cave.stride
    for other in cell - 1, cell - stride, cell + 1:
        if totals[other] == wanted:
            return other
    return cell + stride


def route(cave: Cave, totals: list[int], cell: int) -> list[int]:
    """Una ruta óptima desde la salida hasta la casilla."""
    cells = [cell]
    while cells[-1] != 0:
        cells.append(previous(cave, totals, cells[-1]))
    return cells[::-1]


def lifetimes(survey: Survey) -> list[int]:
    """Por cada casilla, el mayor total de las rutas que pasan por ella.

    Hasta ese total, la casilla está de camino a algún punto de la frontera.
    """
    cave, totals, order = survey
    last = list(totals)
    last[cave.goal] = totals[order[-1]] + 1  # La ruta ganadora no se apaga.
    for cell in order[:0:-1]:
        parent = previous(cave, totals, cell)
        if last[cell] > last[parent]:
            last[parent] = last[cell]
    return last
