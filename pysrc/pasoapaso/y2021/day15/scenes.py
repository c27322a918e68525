"""La búsqueda, total a total, y las figuras que llevan hasta ella."""

from bisect import bisect_right
from collections.abc import Callable
from functools import partial
from itertools import pairwise

from pasoapaso.scenes import (
    Cell,
    Frame,
    Frames,
    Grid,
    Key,
    Span,
    Table,
    allowed,
    titled,
)
from pasoapaso.spanish import count, number
from pasoapaso.y2021.day15 import naive
from pasoapaso.y2021.day15.closeup import close_up, inside, risk_map
from pasoapaso.y2021.day15.explain import arrow, backward_steps, trail
from pasoapaso.y2021.day15.overview import Overview, block_side
from pasoapaso.y2021.day15.solution import Cave, Rows, unfold
from pasoapaso.y2021.day15.survey import WALL, Survey, explore, route

CLOSEUP_SIDE = 12
MOST_FRAMES = 240
MOST_CELLS = 9_000_000  # Entre todos los fotogramas de la búsqueda.


def part1(rows: Rows) -> Frames:
    """La mancha crece hasta la meta, y desde allí se desanda la ruta."""
    return _search(unfold(rows, 1), 1)


def part2(rows: Rows, *, tiles: int = 5) -> Frames:
    """Lo mismo, a través de las copias del mapa."""
    return _search(unfold(rows, tiles), tiles)


def detour(rows: Rows) -> Frames:
    """La mejor ruta que nunca retrocede, junto a la mejor de todas."""
    cave = unfold(rows, 1)
    first, *_ = history = list(naive.sweeps(naive.chart(rows, 1)))
    panels, costs = [], []
    for title, found in ("Sin retroceder", first), ("Con rodeo", history[-1]):
        totals = [WALL] * len(cave.risks)
        for (x, y), total in found.items():
            totals[y * cave.stride + x] = total
        cells = route(cave, totals, cave.goal)
        spots = [divmod(cell, cave.stride)[::-1] for cell in cells]
        costs.append(totals[cave.goal])
        panels.append(
            risk_map(cave, f"{title}: {costs[-1]}")._replace(
                cells=bytes(cell in cells for cell in inside(cave)),
                legend=[Key("", "empty"), Key("", "pending")],
                ramp=None,
                marks=[arrow(a, b, "ink") for a, b in pairwise(spots)],
            )
        )
    yield Frame(
        f"Solo a la derecha y hacia abajo, {costs[0]}; con las cuatro "
        f"direcciones, {costs[1]}.",
        panels,
    )


def sweeps(rows: Rows) -> Frames:
    """Los totales tras cada pasada del primer intento."""
    history = list(naive.sweeps(naive.chart(rows, 1)))
    legend = [Key("", "empty"), Key("Ha bajado en esta pasada", "active")]
    for done, (old, new) in enumerate(pairwise([history[0], *history]), 1):
        cells = sorted(new, key=lambda cell: cell[::-1])
        better = bytes(new[cell] < old[cell] for cell in cells)
        labels = [str(new[cell]) for cell in cells]
        news = "Nadie retrocede."
        if done > 1:
            news = f"Hay {count(sum(better), 'mejora')}."
        yield Frame(
            f"Pasada {done}: la meta cuesta {labels[-1]}. {news}",
            [
                risk_map(unfold(rows, 1)),
                Grid(len(rows[0]), better, legend, "Totales", labels=labels),
            ],
        )


def copies(rows: Rows, *, tiles: int = 5) -> Frames:
    """La cueva entera, con sus copias separadas."""
    bands = [f"+{tile}" for tile in range(tiles)]
    grid = risk_map(unfold(rows, tiles), "")
    yield Frame(
        "Cada copia suma lo que indican su fila y su columna.",
        [grid._replace(columns=bands, rows=bands)],
    )


def buckets(rows: Rows) -> Frames:
    """La frontera, repartida en sus diez cubetas."""
    survey = explore(unfold(rows, 1))
    cave, totals, order = survey
    letters = [chr(ord("a") + x) for x in range(cave.width)]
    numbers = [str(y + 1) for y in range(cave.height)]
    for now in range(totals[cave.goal] + 1):
        names: list[list[str | Span]] = [[] for _ in range(10)]
        for cell in order:
            if survey.offered(cell) <= now <= totals[cell]:
                x, y = survey.xy(cell)
                name = letters[x] + numbers[y]
                is_new = cell and survey.offered(cell) == now
                names[totals[cell] - now] += [
                    Span(name + "*", "pending") if is_new else name,
                    " ",
                ]
        table: list[list[Cell]] = [
            [str(n), str(now + n), cells] for n, cells in enumerate(names)
        ]
        grid = close_up(survey, now, [])[1]
        yield Frame(
            f"Total {now}: se vacía la cubeta 0, y las vecinas nuevas (*) caen "
            "en la de su riesgo."
            if names[0]
            else f"Total {now}: la cubeta 0 está vacía, y seguimos.",
            [
                grid._replace(columns=letters, rows=numbers),
                Table(["Cubeta", "Total", "Casillas"], table),
            ],
        )


def guided(rows: Rows) -> Frames:
    """Las casillas que A* podría ahorrarse con la distancia Manhattan."""
    survey = explore(cave := unfold(rows, 1))
    best, far = survey.totals[cave.goal], cave.width + cave.height - 2
    cells = route(cave, survey.totals, cave.goal)
    needed = bytes(
        survey.totals[cell] + far - sum(survey.xy(cell)) < best or cell in cells
        for cell in inside(cave)
    )
    legend = [Key("Se las puede ahorrar", "active"), Key("Las cierra", "soft")]
    path = trail(survey, cells, 1, "ink")
    yield Frame(
        f"A* cierra al menos {number(sum(needed))} de las "
        f"{number(len(needed))} casillas.",
        [Grid(cave.width, needed, legend, marks=[path])],
    )


def _search(cave: Cave, tiles: int) -> Frames:
    survey = explore(cave)
    ranked = [survey.totals[cell] for cell in survey.order]
    best = survey.totals[cave.goal]
    moments = _moments(cave, ranked[: bisect_right(ranked, best)])
    is_small = max(cave.width, cave.height) <= CLOSEUP_SIDE
    draw: Callable[[int, list[int]], list[Grid]] = partial(close_up, survey)
    if not is_small:
        draw = Overview(survey, tiles, list(moments.values())).draw
    for step, now in moments.items():
        settled = bisect_right(ranked, now)
        stats = {"Total": now, "Cerradas": settled}
        if now == best:
            news = "le toca a la meta. Ya no puede haber una ruta mejor"
        elif now:
            news = f"van {number(settled)} casillas cerradas"
        else:
            news = "la salida se cierra y hace una oferta a sus vecinas"
        caption = f"Total {number(now)}: {news}."
        state = partial(_as_text, survey, now)
        yield Frame(caption, draw(now, []), stats, step, state=state)
    cells = route(cave, survey.totals, cave.goal)
    stride = -(-len(cells) // (12 if is_small else 24))
    for start in reversed(range(stride, len(cells) - 1, stride)):
        left = number(survey.totals[cells[start]])
        caption = f"Desandamos la ruta, de vecina en vecina. Vamos por {left}."
        yield Frame(caption, draw(best, cells[start:]), state=state)
    back = backward_steps(cells)
    yield Frame(
        f"La mejor ruta suma {number(best)} en {count(len(cells) - 1, 'paso')}"
        f", {back or 'ninguno'} hacia arriba o a la izquierda.",
        draw(best, cells),
        stats,
        answer=best,
        state=state,
    )


def _moments(cave: Cave, ranked: list[int]) -> dict[int, int]:
    """Los totales que se dibujan, cada uno con su número de oleada."""
    totals = list(dict.fromkeys(ranked))
    points = -(-cave.width * cave.height // block_side(cave) ** 2)
    stride = -(-len(totals) // allowed(min(MOST_FRAMES, MOST_CELLS // points)))
    steps = [*range(0, len(totals), stride), len(totals) - 1]
    return {step: totals[step] for step in steps}


def _as_text(survey: Survey, now: int) -> str:
    cave, totals, _ = survey
    room = len(str(totals[cave.goal]))
    rows = (
        " ".join(
            f"{total if total <= now else '.':>{room}}"
            for total in totals[at : at + cave.width]
        )
        for at in range(0, cave.goal + 1, cave.stride)
    )
    return titled("El total de cada casilla cerrada; «.» en las demás", rows)
