"""Lo que deja la búsqueda: el coste de cada casilla, su ruta y su porqué."""

from typing import NamedTuple

from pasoapaso.limits import afford
from pasoapaso.scenes import Explanation, Path
from pasoapaso.spanish import count, number
from pasoapaso.y2024.day16.solution import Costs, arrivals, before, explore
from pasoapaso.y2024.mazes import Maze

COMPASS = "este", "sur", "oeste", "norte"


class Survey(NamedTuple):
    """Un laberinto explorado hasta el último rincón."""

    maze: Maze
    turn: int
    costs: Costs
    cheapest: dict[int, int]  # De cada casilla, de menor a mayor.

    def parent(self, state: int) -> int | None:
        """El estado anterior en una mejor ruta, salvo para el primero."""
        return next(before(self.maze, self.costs, self.turn, state), None)

    def states(self, last: int) -> list[int]:
        """Una mejor ruta desde la salida hasta ese estado."""
        states = [last]
        while (earlier := self.parent(states[-1])) is not None:
            states.append(earlier)
        return states[::-1]

    def route(self, cell: int) -> list[int]:
        """Las casillas de una mejor ruta hasta esa."""
        states = self.states(arrivals(self.costs, cell)[0])
        return list(dict.fromkeys(state // 4 for state in states))

    def bill(self, cell: int) -> str:
        """En qué se van los puntos de esa ruta."""
        steps = len(self.route(cell)) - 1
        turns = (self.cheapest[cell] - steps) // self.turn
        return f"{count(turns, 'giro')} y {count(steps, 'paso')}"


def surveyed(maze: Maze, turn: int) -> Survey:
    """Explora, y apunta el estado más barato de cada casilla."""
    afford("Dibujar este laberinto", memory=1500 * maze.cells.count("."))
    costs, cheapest = explore(maze, turn), {}
    for state, cost in costs.items():
        if state // 4 not in cheapest:
            cheapest[state // 4] = cost
    return Survey(maze, turn, costs, cheapest)


def lifetimes(survey: Survey) -> dict[int, int]:
    """Por cada casilla, el coste de la más cara a la que se va por ella."""
    last = dict(survey.cheapest)
    serves: dict[int, int] = {}  # Lo mismo, por estado.
    for state, cost in reversed(survey.costs.items()):
        cell = state // 4
        own = cost if cost == survey.cheapest[cell] else 0
        if until := max(own, serves.get(state, 0)):
            last[cell] = max(last[cell], until)
            if (parent := survey.parent(state)) is not None:
                serves[parent] = max(serves.get(parent, 0), until)
    return last


def why(survey: Survey, now: int, x: int, y: int) -> Explanation:
    """Lo que cuesta una casilla, y por dónde se llega a ella."""
    maze, cell = survey.maze, y * survey.maze.width + x
    if maze.cells[cell] == "#":
        return Explanation("Es un muro.")
    if cell == maze.start:
        return Explanation("La salida: 0 puntos, y mirando al este.")
    if cell not in survey.cheapest:
        return Explanation("Los muros no dejan llegar hasta aquí.")
    if survey.cheapest[cell] > now:
        return Explanation(f"Aún sin cerrar: cuesta más de {number(now)}.")
    heading = COMPASS[arrivals(survey.costs, cell)[0] % 4]
    return Explanation(
        f"Cuesta {number(survey.cheapest[cell])}: {survey.bill(cell)}. Se "
        f"llega mirando al {heading}.",
        marks=[Path(list(map(maze.xy, survey.route(cell))), "ink")],
    )
