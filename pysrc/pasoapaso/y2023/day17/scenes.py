"""La búsqueda se derrama por la ciudad, y al final queda una sola ruta."""

from bisect import bisect_right
from collections.abc import Sequence
from functools import partial
from itertools import pairwise

from pasoapaso.scenes import (
    Frame,
    Frames,
    Grid,
    Key,
    Link,
    Path,
    Ramp,
    budget,
    thin,
    titled,
    unlisted,
)
from pasoapaso.scenes.maps import stamped
from pasoapaso.spanish import count, number
from pasoapaso.y2023.day17.routes import AXIS_NAMES, State, Survey
from pasoapaso.y2023.day17.solution import DIGITS, FAR, at_goal
from pasoapaso.y2023.loops import trodden

MOST_FRAMES = 150
MOST_LABELLED = 24
LEGEND = [
    Key("Ya alcanzada", "pending"),
    Key("Rutas hasta el frente", "active"),
    Key("Frente", "bad"),
]
REACHED, STREAM, FRONT = range(3)
SHADES = bytes(range(len(LEGEND) - 1, 256)).ljust(256)  # El 1, tras la leyenda.


def part1(rows: list[str], *, least: int = 1, most: int = 3) -> Frames:
    """Las rutas avanzan a pasitos, serpenteando."""
    return _pouring(Survey(rows, least, most))


def part2(rows: list[str], *, least: int = 4, most: int = 10) -> Frames:
    """Las rutas avanzan a zancadas."""
    return _pouring(Survey(rows, least, most))


def rivals(rows: list[str], *, least: int = 1, most: int = 20) -> Frames:
    """La mejor ruta con otros límites, junto a la de la parte 1."""
    panels = []
    for survey in Survey(rows, least, most), Survey(rows, 1, 3):
        limits = f"De {survey.least} a {survey.most} pasos"
        name = "Sin límite" if survey.most == 20 else limits
        route = trodden(survey.route(survey.city.goal))
        panels.append(_with_route(survey, route, f"{name}: {survey.loss}"))
    yield Frame("La misma ciudad, con dos reglamentos.", panels)


def arrivals(rows: list[str]) -> Frames:
    """Una esquina de la mejor ruta a la que se podía llegar por menos."""
    survey = Survey(rows, 1, 3)
    best, stride = survey.best, survey.city.stride
    turns = survey.route(survey.city.goal)
    cell, axis = next(
        (cell, axis)
        for (x, y), (next_x, _) in pairwise(turns)
        for cell, axis in [(y * stride + x, int(next_x == x))]
        if best[1 - axis][cell] < best[axis][cell]
    )
    panels = []
    for way in 1 - axis, axis:
        title = f"Llega en {AXIS_NAMES[1 - way]}: {best[way][cell]}"
        grid = _with_route(survey, trodden(survey.corners((cell, way))), title)
        panels.append(stamped(grid, [(survey.xy(cell), FRONT)]))
    yield Frame("Dos maneras de llegar a la misma casilla.", panels)


def floors(rows: list[str]) -> Frames:
    """Los estados se cierran de uno en uno, y sus rectas cambian de tablero."""
    survey, width = Survey(rows, 1, 3), len(rows[0])
    legend = [
        Key("", "empty"),
        Key("Cerrado", "soft"),
        Key("Se cierra ahora", "active"),
        Key("Fin de recta", "pending"),
    ]
    cells = [bytearray(width * len(rows)) for _ in AXIS_NAMES]
    labels = [[""] * width * len(rows) for _ in AXIS_NAMES]
    for loss, (cell, axis) in survey.closed():
        x, y = survey.xy(cell)
        cells[axis][y * width + x], labels[axis][y * width + x] = 1, str(loss)
        line = [(x, j) for j in range(len(rows))] if axis else []
        line = line or [(i, y) for i in range(width)]
        ends = [(i, j) for i, j in line if 1 <= abs(i - x + j - y) <= 3]
        grids = [
            Grid(
                width,
                bytes(cells[floor]),
                [
                    k._replace(label=k.label * (at // 2 == floor))
                    for at, k in enumerate(legend)
                ],
                f"Toca ir en {name}",
                labels=list(labels[floor]),
                explain=partial(survey.why, loss),
            )
            for floor, name in enumerate(AXIS_NAMES)
        ]
        arrows = [
            Link(x + 0.3, y + 0.3, i, j, "active", arrow=True, bend=0.2)
            for i, j in ends
        ]
        grids[axis] = stamped(grids[axis], [((x, y), 2)])._replace(marks=arrows)
        grids[1 - axis] = stamped(grids[1 - axis], ((end, 3) for end in ends))
        yield Frame(
            f"Con {loss} se cierra ({x}, {y}), lista para ir en "
            f"{AXIS_NAMES[axis]}: tiene {count(len(ends), 'recta')}.",
            grids,
        )


def _pouring(survey: Survey) -> Frames:
    closed, ground = survey.closed(), _ground(survey.rows)
    losses = [loss for loss, _ in closed]
    canvas, done = bytearray(ground.cells), 0
    most = budget(MOST_FRAMES, len(canvas))
    # El frente es más grueso en un mapa grande, para que no salga a trozos.
    depth = 1 if ground.labels else 6
    for step, now in thin(dict.fromkeys(losses), most):
        before, done = done, bisect_right(losses, now)
        for _, (cell, _) in closed[before:done]:
            x, y = survey.xy(cell)
            canvas[y * ground.width + x] = REACHED
        front = [s for _, s in closed[bisect_right(losses, now - depth) : done]]
        grid = ground._replace(
            cells=_streams(survey, canvas, front),
            explain=partial(survey.why, now),
        )
        news = f"van {count(done, 'estado cerrado', 'estados cerrados')}"
        if now == survey.loss:
            news = "el frente toca la meta"
        elif survey.loss == FAR and done == len(closed):
            news = "no quedan rectas que probar, y ninguna para en la meta"
        yield Frame(
            f"Con {number(now)} de calor perdido, {news}.",
            [grid],
            {"Calor perdido": now, "Estados cerrados": done},
            step,
            state=partial(_as_text, survey, closed, done),
        )
    loss, corners = (
        at_goal(survey.city, survey.best),
        survey.route(survey.city.goal),
    )
    route = trodden(corners)
    yield Frame(
        f"La mejor ruta pierde {number(loss)}: {count(len(route) - 1, 'paso')} "
        f"en {count(len(corners) - 1, 'recta')}.",
        [_with_route(survey, route)],
        answer=loss,
        state=partial(_as_text, survey, closed, done),
    )


def _streams(survey: Survey, canvas: bytearray, front: list[State]) -> bytes:
    """El lienzo, con el frente y el árbol de rutas que llevan hasta él."""
    cells, width = bytearray(canvas), len(survey.rows[0])
    margin, stride = survey.most, survey.city.stride
    seen: set[State] = set()
    for state in front:
        while state[0] and state not in seen:
            seen.add(state)
            end, state = state[0], survey.parent(state)
            low, high = sorted(
                c - c // stride * margin for c in (end, state[0])
            )
            step = width if state[1] else 1
            run = bytes([STREAM]) * ((high - low) // step + 1)
            cells[low : high + 1 : step] = run
    for cell, _ in front:
        cells[cell - cell // stride * margin] = FRONT
    return bytes(cells)


def _ground(rows: list[str], legend: Sequence[Key] = LEGEND) -> Grid:
    digits = "".join(rows)
    is_small = max(len(rows), len(rows[0])) <= MOST_LABELLED
    return Grid(
        len(rows[0]),
        digits.encode().translate(DIGITS).translate(SHADES),
        legend,
        ramp=Ramp("Calor que se pierde", "1", "9", len(LEGEND) + 8),
        labels=list(digits) if is_small else (),
    )


def _with_route(
    survey: Survey, route: Sequence[tuple[int, int]], title: str = ""
) -> Grid:
    legend = unlisted(LEGEND)
    legend[STREAM] = Key("Ruta", "active")
    grid = _ground(survey.rows, legend)
    if grid.labels:  # La línea dice el orden, y va a un lado de las cifras.
        line = Path([(x + 0.32, y + 0.32) for x, y in route], "bad")
        grid = grid._replace(marks=[line])
    else:  # Fina como un hilo, pide un color más vivo.
        legend[STREAM] = Key("Ruta", "bad")
    grid = stamped(grid, ((cell, STREAM) for cell in route))
    return grid._replace(title=title, explain=partial(survey.why, survey.loss))


def _as_text(survey: Survey, closed: list[tuple[int, State]], done: int) -> str:
    return titled(
        "Columna, fila, eje por el que toca ir y coste de cada estado cerrado",
        (
            "{},{} {}: {}".format(*survey.xy(cell), AXIS_NAMES[axis], loss)
            for loss, (cell, axis) in closed[:done]
        ),
    )
