"""El algoritmo de Dijkstra de los libros, con un montículo."""

from collections.abc import Iterator
from heapq import heappop, heappush

from pasoapaso import progress
from pasoapaso.y2021.day15.naive import START, Cell, Risks, chart, neighbours
from pasoapaso.y2021.day15.solution import Rows


def dijkstra(risks: Risks) -> Iterator[tuple[int, Cell]]:
    """Cada casilla con su total, de la más barata a la más cara."""
    frontier = [(0, START)]  # El total va delante: es lo que se compara.
    settled = set()
    while frontier:
        total, cell = heappop(frontier)
        if cell in settled:
            continue  # Ya salió antes, con una oferta igual o mejor.
        settled.add(cell)
        yield total, cell
        for other in neighbours(cell):
            if other in risks and other not in settled:
                heappush(frontier, (total + risks[other], other))


def lowest_total(risks: Risks) -> int:
    """El total con el que la meta sale del montículo."""
    goal = max(risks)
    for done, (total, cell) in enumerate(dijkstra(risks)):
        if cell == goal:
            return total
        if done % 4096 == 0:
            progress.report(done, len(risks))
    raise AssertionError("sin paredes interiores, siempre se llega a la meta")


def part1(rows: Rows) -> int:
    """El riesgo de la mejor ruta entre las dos esquinas del mapa."""
    return lowest_total(chart(rows, 1))


def part2(rows: Rows, *, tiles: int = 5) -> int:
    """Lo mismo, en la cueva entera."""
    return lowest_total(chart(rows, tiles))
