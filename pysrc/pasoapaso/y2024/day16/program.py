"""Dijkstra sobre estados: no solo dónde está el reno, también adónde mira."""

import sys
from heapq import heappop, heappush
from pathlib import Path

Vector = tuple[int, int]  # Una casilla o un rumbo: columna y fila.
State = tuple[Vector, Vector]  # Dónde está, y hacia dónde mira.
Cells = set[Vector]
Maze = tuple[Cells, Vector, Vector]  # Las casillas libres, la salida y la meta.

EAST = 1, 0
HEADINGS = [EAST, (0, 1), (-1, 0), (0, -1)]


def parse(text: str) -> Maze:
    """Las casillas que no son muro, y cuáles son la S y la E."""
    rows = enumerate(text.splitlines())
    free = {(x, y): c for y, row in rows for x, c in enumerate(row) if c != "#"}
    where = {symbol: cell for cell, symbol in free.items()}
    return set(free), where["S"], where["E"]


def moves(state: State, turn: int) -> list[tuple[int, State]]:
    """El precio y el resultado de avanzar, y de girar a cada lado."""
    (x, y), (dx, dy) = cell, heading = state
    turns = [(turn, (cell, (-dy, dx))), (turn, (cell, (dy, -dx)))]
    return [(1, ((x + dx, y + dy), heading)), *turns]


def costs(free: Cells, starts: list[State], turn: int) -> dict[State, int]:
    """Lo menos que cuesta llegar a cada estado desde alguno de `starts`."""
    closed: dict[State, int] = {}
    frontier = sorted((0, state) for state in starts)
    while frontier:
        cost, state = heappop(frontier)
        if state not in closed:
            closed[state] = cost
            for price, following in moves(state, turn):
                if following[0] in free:
                    heappush(frontier, (cost + price, following))
    return closed


def part1(maze: Maze, turn: int = 1000) -> int:
    """Los puntos de la mejor ruta, acabe mirando adonde acabe."""
    free, start, end = maze
    there = costs(free, [(start, EAST)], turn)
    return min(there[end, heading] for heading in HEADINGS)


def part2(maze: Maze, turn: int = 1000) -> int:
    """Cuántas casillas están en alguna de las mejores rutas."""
    free, start, end = maze
    there = costs(free, [(start, EAST)], turn)
    back = costs(free, [(end, heading) for heading in HEADINGS], turn)
    via = [(at, n + back[at, (-i, -j)]) for (at, (i, j)), n in there.items()]
    best = min(cost for _, cost in via)
    return len({cell for cell, cost in via if cost == best})


if __name__ == "__main__":
    path = Path(sys.argv[1] if len(sys.argv) > 1 else "entrada.txt")
    maze = parse(path.read_text("utf-8-sig").rstrip())
    print("Parte 1:", part1(maze))
    print("Parte 2:", part2(maze))
