"""El mejor plan, casilla a casilla, con su cuenta de energía."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from pasoapaso.errors import NoSolution
from pasoapaso.scenes import Frame, Frames, Grid, Key, Link, Path, Plot, thin
from pasoapaso.scenes.curves import curve
from pasoapaso.spanish import count, number
from pasoapaso.y2021.day23.explain import why, why_walking
from pasoapaso.y2021.day23.figures import (
    bound,
    choices,
    detours,
    effort,
    frontier,
    jammed,
)
from pasoapaso.y2021.day23.model import (
    DOORS,
    ENERGY,
    KINDS,
    Burrow,
    as_text,
    unfold,
)
from pasoapaso.y2021.day23.panels import Note, draw, ring
from pasoapaso.y2021.day23.replay import Place, Trip, placed, trips
from pasoapaso.y2021.day23.solution import lower_bound, search

__all__ = ["bound", "choices", "detours", "effort", "frontier", "jammed"]

WAY = Key("Camino", "pending", "·")
ASTRAY = Key("Rodeo", "bad", "+")
CURVES = [Key("Gastado", "strong"), Key("Gastado + cota", "active")]
MOST_FRAMES = 390


class Moment(NamedTuple):
    """Un paso del plan."""

    move: int
    walk: Trip
    steps: int  # Los que lleva dados en este movimiento.
    spent: int
    forecast: int  # Lo gastado más la cota de lo que falta.


def part1(burrow: Burrow) -> Frames:
    """Los anfípodos siguen el mejor plan, y lo gastado alcanza a la cota."""
    floor = lower_bound(burrow)
    start = draw(burrow, keys=[WAY, ASTRAY])
    start = start._replace(explain=partial(why, burrow))
    try:
        wasted, trail = search(burrow)
    except NoSolution:
        yield Frame(
            "Desde aquí, todos los intentos acaban en un atasco.",
            [start],
            stats=_stats(0, 0, floor),
            state=partial(as_text, burrow),
        )
        raise
    moments = list(_moments(burrow, list(trips(burrow, trail))))
    history = [(0, floor), *[(m.spent, m.forecast) for m in moments]]
    yield Frame(
        f"Si pudieran atravesarse, bastaría con {number(floor)} de energía. "
        "Esa es la cota: no puede costar menos.",
        [start, _ledger(history, 0)],
        stats=_stats(0, 0, floor),
        step=0,
        state=partial(as_text, burrow),
        answer=None if moments else floor,
    )
    for done, moment in thin(moments, MOST_FRAMES):
        walk, last = moment.walk, done == len(moments) - 1
        now = placed(walk.others, walk.route[moment.steps], walk.kind)
        ending = (
            f"Todos en casa en {count(moment.move, 'movimiento')}: "
            f"{number(floor)} inevitables y {number(wasted)} de rodeos, "
            f"{number(moment.spent)} en total."
        )
        yield Frame(
            ending if last else _caption(moment),
            [_walking(now, moment, last), _ledger(history, done + 1)],
            stats=_stats(moment.move, moment.spent, moment.forecast),
            step=done + 1,
            state=partial(as_text, now),
            answer=moment.spent if last else None,
        )


def part2(burrow: Burrow, *, hidden: int = 2) -> Frames:
    """Lo mismo, en la madriguera desplegada."""
    return part1(unfold(burrow, hidden))


def _moments(burrow: Burrow, plan: list[Trip]) -> Iterator[Moment]:
    spent, forecast = 0, lower_bound(burrow)
    for move, walk in enumerate(plan, start=1):
        for steps in range(1, len(walk.route)):
            spent += ENERGY[walk.kind]
            yield Moment(
                move, walk, steps, spent, forecast + walk.wasted(steps)
            )
        forecast = spent + lower_bound(walk.after)


def _caption(moment: Moment) -> str:
    walk = moment.walk
    (origin, level), (_, depth) = walk.route[0], walk.route[-1]
    if not level:
        action = "deja el pasillo y entra en casa"
    elif depth:
        action = "se va derecho a casa"
    else:
        action = f"despeja la sala {KINDS[DOORS.index(origin)]}"
        if walk.astray:
            extra = number(walk.wasted(len(walk.route) - 1))
            action += f", con un rodeo de {extra}"
    return (
        f"Un {walk.kind} {action}. Gastado: {number(moment.spent)}. Falta al "
        f"menos {number(moment.forecast - moment.spent)}."
    )


def _walking(now: Burrow, moment: Moment, last: bool) -> Grid:
    walk, steps = moment.walk, moment.steps
    notes: dict[Place, Note] = {}
    for index, place in enumerate(walk.route):
        if index > steps:
            key = ASTRAY if index >= len(walk.route) - walk.astray else WAY
            notes[place] = key, key.symbol
    marks = [] if last else [ring(walk.route[steps])]
    grid = draw(now, notes, [WAY, ASTRAY], marks)
    return grid._replace(explain=partial(why_walking, walk, steps))


def _ledger(history: list[tuple[int, int]], done: int) -> Plot:
    """Lo gastado sube a cada paso; sumado a la cota, solo con los rodeos."""
    spent, forecast = history[done]
    paid, foreseen = map(_corners, zip(*history[: done + 1], strict=True))
    gap = Link(done, spent, done, forecast, "muted")
    lines = gap, Path(foreseen, "active"), Path(paid, "strong")
    points = list(enumerate(energy for energy, _ in history))
    return curve(points, done, "Pasos", "Energía", lines, CURVES, aspect=1.9)


def _corners(values: Sequence[int]) -> list[tuple[int, int]]:
    """La curva, sin los puntos que caen en mitad de un tramo recto."""
    return [
        (at, value)
        for at, value in enumerate(values)
        if at in (0, len(values) - 1)
        or values[at - 1] + values[at + 1] != 2 * value
    ]


def _stats(move: int, spent: int, forecast: int) -> dict[str, int]:
    return {"Movimiento": move, "Gastado": spent, "Cota": forecast - spent}
