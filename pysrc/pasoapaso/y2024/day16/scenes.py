"""La búsqueda tantea el laberinto, y luego se desandan las mejores rutas."""

from bisect import bisect_right
from collections.abc import Generator, Iterator
from functools import partial

from pasoapaso.scenes import Frame, Frames, Grid, Key, budget, thin, titled
from pasoapaso.spanish import count, number
from pasoapaso.y2024.day16.figures import both_ends, junction, prices
from pasoapaso.y2024.day16.solution import finishes, retrace
from pasoapaso.y2024.day16.survey import Survey, lifetimes, surveyed, why
from pasoapaso.y2024.maze_drawing import (
    SEEN,
    labelled,
    painted,
    plan,
    relisted,
    shade,
    timelapse,
    with_ramp,
)
from pasoapaso.y2024.mazes import Maze

__all__ = ["both_ends", "junction", "part1", "part2", "prices"]

MOST_FRAMES = 260
MOST_RETRACING = 70
KEYS = [Key("Rutas aún vivas", "active"), Key("Mejor ruta", "bad")]
ALIVE = TIED = SEEN + 1
BEST = SEEN + 2
FADED = bytes(min(byte, SEEN) for byte in range(256))


def part1(maze: Maze, *, turn: int = 1000) -> Frames:
    """Hasta dar con la meta, y de vuelta por una mejor ruta."""
    survey = surveyed(maze, turn)
    grid = yield from _search(survey, plan(maze, KEYS), MOST_FRAMES)
    finishes(maze, survey.costs)
    best, route = survey.cheapest[maze.end], survey.route(maze.end)[::-1]
    for done in _stretches(maze, len(route), MOST_RETRACING // 2):
        is_last = done == len(route)
        yield Frame(
            f"La mejor ruta cuesta {number(best)}: {survey.bill(maze.end)}."
            if is_last
            else f"Desandamos la ruta: {count(done, 'casilla')}.",
            [painted(grid, route[:done], BEST)],
            answer=best if is_last else None,
            state=partial(_costs_text, survey, best),
        )


def part2(maze: Maze, *, turn: int = 1000) -> Frames:
    """La misma búsqueda, y de vuelta por todas las rutas que empatan."""
    survey = surveyed(maze, turn)
    grid = yield from _search(survey, plan(maze, KEYS), MOST_FRAMES // 4)
    costs = survey.costs
    states = retrace(maze, costs, turn, finishes(maze, costs))
    grid = relisted(grid, TIED, Key("Rutas que empatan", "active"))
    grid = grid._replace(cells=grid.cells.translate(FADED), ramp=None)
    ranked = sorted(states, key=lambda state: (-costs[state], state))
    tiles = list(dict.fromkeys(state // 4 for state in ranked))
    route = set(survey.route(maze.end))
    for done in _stretches(maze, len(tiles), MOST_RETRACING):
        found, is_last = tiles[:done], done == len(tiles)
        yield Frame(
            f"Son {count(done, 'casilla')}: {number(len(route))} de una mejor "
            f"ruta, y {number(done - len(route))} más de las que empatan."
            if is_last
            else f"Volvemos por todo lo que cuadra: {count(done, 'casilla')}.",
            [painted(painted(grid, found, TIED), route & {*found}, BEST)],
            {"En las mejores rutas": done},
            answer=done if is_last else None,
            state=partial(_tiles_text, maze, found),
        )


def _search(
    survey: Survey, ground: Grid, most: int
) -> Generator[Frame, None, Grid]:
    """Los fotogramas de la búsqueda. Devuelve el plano como queda al final."""
    maze, cheapest = survey.maze, survey.cheapest
    ranked = list(cheapest.values())
    best = cheapest.get(maze.end, ranked[-1])
    closed = [(cell, cost) for cell, cost in cheapest.items() if cost <= best]
    totals = dict.fromkeys(cost for _, cost in closed)
    moments = thin(totals, budget(most, len(maze.cells)))
    ground, last = with_ramp(ground, "Puntos", best), lifetimes(survey)
    changes = [(cost, cell, ALIVE) for cell, cost in closed] + [
        (min(last[cell], best) + 1, cell, shade(ground, cost, best))
        for cell, cost in closed
    ]
    grids = timelapse(ground, changes, [*(now for _, now in moments), best + 1])
    for step, now in moments:
        done = bisect_right(ranked, now)
        news = f"van {number(done)} casillas cerradas."
        if now == cheapest.get(maze.end):
            news = "le toca a la meta. Nadie puede llegar ya por menos."
        elif now == best:
            news = "no queda adónde ir, y no hemos dado con la meta."
        elif not now:
            news = "el reno está en la salida, mirando al este."
        grid = labelled(next(grids), closed[1:done] if ground.labels else ())
        grid = grid._replace(explain=partial(why, survey, now))
        yield Frame(
            f"{count(now, 'punto')}: {news}",
            [grid],
            {"Puntos": now, "Casillas cerradas": done},
            step,
            state=partial(_costs_text, survey, now),
        )
    return grid._replace(cells=next(grids).cells)


def _stretches(maze: Maze, length: int, most: int) -> Iterator[int]:
    """Cuántas casillas se llevan desandadas en cada fotograma."""
    stride = -(-length // budget(most, len(maze.cells)))
    yield from range(stride, length, stride)
    yield length


def _costs_text(survey: Survey, now: int) -> str:
    closed = (
        "{},{}: {}".format(*survey.maze.xy(cell), cost)
        for cell, cost in sorted(survey.cheapest.items())
        if cost <= now
    )
    return titled("Columna, fila y coste de cada casilla cerrada", closed)


def _tiles_text(maze: Maze, tiles: list[int]) -> str:
    symbols = list(maze.cells)
    for cell in tiles:
        symbols[cell] = "O"
    starts = range(0, len(symbols), maze.width)
    return "\n".join("".join(symbols[at : at + maze.width]) for at in starts)
