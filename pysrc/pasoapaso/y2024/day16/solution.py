"""Dijkstra sin montículo: solo hay dos precios, y cada uno tiene su cola.

Las mejores rutas no se guardan: se desandan desde la meta, por los movimientos
cuyo precio cuadra con los costes de sus dos extremos.
"""

from collections import deque
from collections.abc import Iterator

from pasoapaso.errors import NoSolution
from pasoapaso.y2024.mazes import Maze, read_maze

# Un estado es 4 × casilla + rumbo. El 0 es el este, y siguen como un reloj.
Costs = dict[int, int]  # De cada estado, del más barato al más caro.


def parse(text: str) -> Maze:
    """El laberinto, con su salida y su meta."""
    return read_maze(text)


def explore(maze: Maze, turn: int) -> Costs:
    """Lo que cuesta cada estado, si solo se gira para entrar en un pasillo."""
    cells, steps, start = maze.cells, maze.steps, maze.start
    costs: Costs = {}
    walked = deque([(0, 4 * start)])
    turned: deque[tuple[int, int]] = deque()
    while walked or turned:
        is_walk = walked and (not turned or walked[0][0] <= turned[0][0])
        cost, state = walked.popleft() if is_walk else turned.popleft()
        if state in costs:
            continue
        costs[state] = cost
        cell, heading = state >> 2, state & 3
        if cells[cell + steps[heading]] != "#":
            walked.append((cost + 1, state + 4 * steps[heading]))
        for side in (heading + 1) & 3, (heading - 1) & 3:
            if cells[cell + steps[side]] != "#" or cell == start:
                turned.append((cost + turn, 4 * cell + side))
    return costs


def before(maze: Maze, costs: Costs, turn: int, state: int) -> Iterator[int]:
    """Los estados desde los que se llega a este sin pagar de más."""
    cell, heading = divmod(state, 4)
    for earlier, price in (
        (state - 4 * maze.steps[heading], 1),
        (4 * cell + (heading + 1) % 4, turn),
        (4 * cell + (heading - 1) % 4, turn),
    ):
        if costs.get(earlier) == costs[state] - price:
            yield earlier


def arrivals(costs: Costs, cell: int) -> list[int]:
    """Los estados más baratos de una casilla; ninguno, si no se llega."""
    states = [s for s in range(4 * cell, 4 * cell + 4) if s in costs]
    return [
        s for s in states if costs[s] == min(map(costs.__getitem__, states))
    ]


def finishes(maze: Maze, costs: Costs) -> list[int]:
    """Los estados en que acaban las mejores rutas."""
    if found := arrivals(costs, maze.end):
        return found
    raise NoSolution("Los muros no dejan llegar de la «S» a la «E».")


def retrace(maze: Maze, costs: Costs, turn: int, ends: list[int]) -> set[int]:
    """Los estados de todas las mejores rutas que acaban en `ends`."""
    found, pending = set(ends), list(ends)
    while pending:
        for earlier in before(maze, costs, turn, pending.pop()):
            if earlier not in found:
                found.add(earlier)
                pending.append(earlier)
    return found


def part1(maze: Maze, *, turn: int = 1000) -> int:
    """Los puntos de la mejor ruta."""
    costs = explore(maze, turn)
    return costs[finishes(maze, costs)[0]]


def part2(maze: Maze, *, turn: int = 1000) -> int:
    """Cuántas casillas están en alguna de las mejores rutas."""
    costs = explore(maze, turn)
    states = retrace(maze, costs, turn, finishes(maze, costs))
    return len({state // 4 for state in states})
