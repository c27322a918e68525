"""El algoritmo de Dijkstra: cerrar siempre la casilla más barata."""

import sys
from heapq import heappop, heappush
from pathlib import Path

Cell = tuple[int, int]  # Columna y fila.
Risks = dict[Cell, int]  # Lo que cuesta entrar en cada casilla.
Totals = dict[Cell, int]  # Lo que cuesta llegar a ella desde la salida.

START = 0, 0


def parse(text: str) -> Risks:
    """La cifra de cada casilla, en el orden en que se leen."""
    rows = enumerate(text.splitlines())
    return {(x, y): int(n) for y, row in rows for x, n in enumerate(row)}


def neighbours(cell: Cell) -> list[Cell]:
    """Las cuatro casillas de al lado, estén o no en el mapa."""
    x, y = cell
    return [(x - 1, y), (x, y - 1), (x + 1, y), (x, y + 1)]


def dijkstra(risks: Risks) -> Totals:
    """El total de cada casilla, de la más barata a la más cara."""
    totals: Totals = {}  # Solo las cerradas.
    frontier = [(0, START)]  # La oferta va delante: es lo que se compara.
    while frontier:
        total, cell = heappop(frontier)
        if cell in totals:
            continue  # Ya salió antes, con una oferta igual o mejor.
        totals[cell] = total
        for other in neighbours(cell):
            if other in risks and other not in totals:
                heappush(frontier, (total + risks[other], other))
    return totals


def part1(risks: Risks) -> int:
    """El riesgo de la mejor ruta entre las dos esquinas."""
    goal = max(risks)
    return dijkstra(risks)[goal]


def enlarge(risks: Risks, tiles: int) -> Risks:
    """La cueva que forman `tiles` × `tiles` copias del mapa."""
    right, bottom = max(risks)
    width, height = right + 1, bottom + 1

    def risk_at(x: int, y: int) -> int:
        across, column = divmod(x, width)
        down, row = divmod(y, height)
        return (risks[column, row] + across + down - 1) % 9 + 1

    xs, ys = range(width * tiles), range(height * tiles)
    return {(x, y): risk_at(x, y) for y in ys for x in xs}


def part2(risks: Risks, tiles: int = 5) -> int:
    return part1(enlarge(risks, tiles))


if __name__ == "__main__":
    path = Path(sys.argv[1] if len(sys.argv) > 1 else "entrada.txt")
    risks = parse(path.read_text("utf-8-sig").rstrip())
    print("Parte 1:", part1(risks))
    print("Parte 2:", part2(risks))
