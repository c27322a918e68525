"""Las figuras del artículo: rutas con su cuenta, y los dos extremos."""

from collections.abc import Sequence
from itertools import pairwise

from pasoapaso.scenes import Explanation, Frame, Frames, Grid, Key
from pasoapaso.spanish import number
from pasoapaso.y2024.day16 import program
from pasoapaso.y2024.day16.solution import finishes
from pasoapaso.y2024.day16.survey import surveyed
from pasoapaso.y2024.maze_drawing import (
    SEEN,
    labelled,
    painted,
    plan,
    shade,
    with_ramp,
)
from pasoapaso.y2024.mazes import Maze

TURN = 1000
MARKED = SEEN + 1


def prices(maze: Maze) -> Frames:
    """La ruta más corta, junto a la más barata."""
    short, cheap = (surveyed(maze, turn).route(maze.end) for turn in (1, TURN))
    yield Frame(
        f"La corta da {len(short) - 1} pasos; la barata, {len(cheap) - 1}.",
        [
            _tour(maze, short, "La más corta"),
            _tour(maze, cheap, "La más barata"),
        ],
    )


def junction(maze: Maze) -> Frames:
    """Un cruce al que la mejor ruta no es la que llega por menos."""
    survey = surveyed(maze, TURN)
    states = survey.states(finishes(maze, survey.costs)[0])
    cell, paid = next(
        (state // 4, survey.costs[state])
        for earlier, state in pairwise(states)
        if earlier // 4 != state // 4
        and survey.costs[state] > survey.cheapest[state // 4]
    )
    best = survey.route(maze.end)
    hasty = survey.route(cell) + best[best.index(cell) + 1 :]
    tours = _tour(maze, hasty, "Llega por menos"), _tour(maze, best, "Gana")
    yield Frame(
        f"En el cruce, {survey.cheapest[cell]} contra {paid}.",
        [painted(tour, [cell], MARKED) for tour in tours],
    )


def both_ends(maze: Maze) -> Frames:
    """Lo que cuesta llegar, lo que cuesta acabar, y la suma de los dos."""
    free = {maze.xy(at) for at, c in enumerate(maze.cells) if c != "#"}
    start, end = maze.xy(maze.start), maze.xy(maze.end)
    there = program.costs(free, [(start, program.EAST)], TURN)
    back = program.costs(free, [(end, h) for h in program.HEADINGS], TURN)
    bills: dict[int, tuple[int, int, int]] = {}
    for ((x, y), (dx, dy)), paid in there.items():
        due, cell = back[(x, y), (-dx, -dy)], y * maze.width + x
        if cell not in bills or paid + due < bills[cell][2]:
            bills[cell] = paid, due, paid + due
    best = bills[maze.end][2]
    tiles = [cell for cell, bill in bills.items() if bill[2] == best]

    def why(x: int, y: int) -> Explanation:
        if not (bill := bills.get(y * maze.width + x)):
            return Explanation("Por aquí no se puede pasar.")
        paid, due, total = bill
        verdict = f"sobran {number(total - best)}" if total > best else "justo"
        return Explanation(
            f"{number(paid)} para llegar + {number(due)} para acabar = "
            f"{number(total)}: {verdict}."
        )

    def panel(column: int, title: str, low: int = 0) -> Grid:
        values = {cell: bill[column] for cell, bill in bills.items()}
        top = max(values.values()) - low
        ground = plan(maze, [Key("Da el mínimo" * bool(low), "bad")], title)
        cells = bytearray(ground.cells)
        for cell, value in values.items():
            cells[cell] = shade(ground, value - low, top)
        grid = ground._replace(cells=bytes(cells), explain=why)
        grid = with_ramp(grid, "De más" if low else "Puntos", top)
        return labelled(grid, values.items())

    yield Frame(
        f"La suma da {number(best)} en {number(len(tiles))} casillas.",
        [
            panel(0, "Desde la S"),
            panel(1, "Hasta la E"),
            painted(panel(2, "Suma", best), tiles, MARKED),
        ],
    )


def _tour(maze: Maze, route: Sequence[int], title: str) -> Grid:
    """Una ruta sin medias vueltas, con los puntos que lleva en cada casilla."""
    points, heading = {route[0]: 0}, 1
    for cell, following in pairwise(route):
        points[following] = (
            points[cell] + 1 + TURN * (following - cell != heading)
        )
        heading = following - cell
    keys = [Key("", "active")]
    ground = plan(maze, keys, f"{title}: {points[route[-1]]}")
    return labelled(painted(ground, route, SEEN), [*points.items()][1:])
