"""Tiros cada vez más altos, y el mapa de los que aciertan, paso a paso."""

from collections.abc import Sequence
from functools import partial
from itertools import product

from pasoapaso.scenes import (
    Axis,
    Frame,
    Frames,
    Key,
    Mark,
    Path,
    Plot,
    Point,
    Rect,
    thin,
    titled,
)
from pasoapaso.spanish import count, number
from pasoapaso.y2021.day17 import solution
from pasoapaso.y2021.day17.flights import Shot, flight, inside, view
from pasoapaso.y2021.day17.solution import Target, Volley, newcomers, volleys
from pasoapaso.y2021.day17.velocities import Chart

FIRST_STEPS = 30  # Los que traen los rectángulos grandes: se ven todos.
LATER_STEPS = 30
MOST_SHOTS = 40
MOST_WRITTEN = 500_000  # Con más tiros, no se ofrece copiarlos.


def part1(target: Target) -> Frames:
    """Subimos `vy` mientras se pueda acertar; de cerca se ve por qué acaba."""
    records: list[Shot] = []
    for step, vxs, vys in volleys(target):
        if not records or vys[-1] > records[-1].vy:
            records.append(Shot(min(vxs[0], vxs[-1], key=abs), vys[-1], step))
    best = records[-1]
    miss = Shot(best.vx, best.vy + 1, max(best.steps, 2 * best.vy + 2) + 2)
    whole = view(target, miss.peak)
    near = view(target, min(miss.peak, abs(target.bottom) // 3))

    def frame(shot: Shot, caption: str) -> Frame:
        shot = shot._replace(steps=max(shot.steps, shot.vy))  # Hasta la cima.
        panels = [
            flight(target, shot, whole, "El vuelo entero")._replace(legend=()),
            flight(target, shot, near, "De cerca"),
        ]
        stats = {"vx": shot.vx, "vy": shot.vy, "Altura": shot.peak}
        return Frame(caption, panels, stats, state=partial(_flight_text, shot))

    note = " Nos saltamos tiros." * (len(records) > MOST_SHOTS)
    for index, shot in thin(records, MOST_SHOTS):
        yield frame(
            shot,
            f"Con {shot.name} llega a la altura {number(shot.peak)} y acierta "
            f"en el paso {shot.steps}.{note}",
        )._replace(step=index)
    yield frame(
        miss,
        f"Con {miss.name} ningún paso cae dentro. Tampoco con otra vx, ni con "
        "una vy mayor.",
    )
    answer = solution.part1(target)
    caption = f"El tiro más alto es {best.name}: llega a {number(answer)}."
    yield frame(best, caption)._replace(answer=answer)


def part2(target: Target) -> Frames:
    """Cada paso añade un rectángulo al mapa; al lado, uno de sus tiros."""
    rounds, total = [], 0
    for found, fresh in newcomers(target):
        total += fresh
        rounds.append((found, fresh, total))
    chart = Chart(target, [found for found, _, _ in rounds])
    near = view(target, max(-target.bottom, 2 * target.top))
    indices = range(len(rounds))
    later = [index for _, index in thin(indices[FIRST_STEPS:], LATER_STEPS)]
    skipped = len(later) < len(rounds) - FIRST_STEPS
    can_copy = total <= MOST_WRITTEN
    for index in *indices[:FIRST_STEPS], *later:
        found, fresh, total = rounds[index]
        state = (
            partial(_hits_text, chart.found, index + 1) if can_copy else None
        )
        step, vxs, vys = found
        shot = Shot(vxs[len(vxs) // 2], vys[len(vys) // 2], step)
        plot = flight(target, shot, near, f"Por ejemplo, {shot.name}")
        old = len(vxs) * len(vys) - fresh
        repeated = f" Ya contábamos {number(old)}." if old else ""
        note = " Nos saltamos pasos." * (skipped and step > FIRST_STEPS)
        yield Frame(
            f"Paso {step}: {count(old + fresh, 'tiro')} (vx {_span(vxs)}; "
            f"vy {_span(vys)}).{repeated} Van {number(total)}.{note}",
            [chart.grid(found), plot],
            stats={"Paso": step, "Nuevos": fresh, "Tiros": total},
            step=index,
            state=state,
        )
    yield Frame(
        f"Después ya no acierta nadie. En total, {count(total, 'tiro')}.",
        [chart.grid(), plot],
        stats={"Paso": step, "Nuevos": 0, "Tiros": total},
        answer=total,
        state=state,
    )


def _flight_text(shot: Shot) -> str:
    return titled(
        f"Con la velocidad {shot.vx},{shot.vy}, cada paso y su posición (x,y)",
        ("{} {},{}".format(n, *shot.at(n)) for n in range(shot.steps + 1)),
    )


def _hits_text(found: Sequence[Volley], done: int) -> str:
    hits = {hit for _, vxs, vys in found[:done] for hit in product(vxs, vys)}
    return titled(
        "Las velocidades (vx,vy) que ya han acertado",
        (f"{vx},{vy}" for vx, vy in sorted(hits)),
    )


def fan(
    target: Target, *, vx: int = 5, first: int = 0, last: int = 7
) -> Frames:
    """La misma `vx` con una `vy` cada vez mayor."""
    box = view(target, Shot(vx, last, 0).peak)
    for vy in range(first, last + 1):
        shot = _until_below(target, vx, vy)
        points = [shot.at(step) for step in range(1, shot.steps + 1)]
        good = [at for at, p in enumerate(points, 1) if inside(target, *p)]
        before, after = (number(y) for _, y in points[-2:])
        news = (
            f"acierta en el paso {good[0]}"
            if good
            else f"falla. Su último salto va de y = {before} a y = {after}"
        )
        plot = flight(target, shot, box)._replace(aspect=1.4)
        yield Frame(f"Con {shot.name} sube hasta {shot.peak} y {news}.", [plot])


def axes(target: Target, *, vy: int = 1, last: int = 8) -> Frames:
    """Cada coordenada frente al tiempo: cambiar `vx` no toca la `y`."""
    for vx in range(4, last + 1):
        shot = Shot(vx, vy, 8)
        xs, ys = zip(*map(shot.at, range(shot.steps + 1)), strict=True)
        reach = Shot(last, vy, 0).at(shot.steps)[0]
        across = _timeline(xs, target.left, target.right, Axis(0, reach, "x"))
        up = _timeline(ys, target.bottom, target.top, Axis(min(ys), 2, "y"))
        both = [at for at in range(len(xs)) if inside(target, xs[at], ys[at])]
        news = f"coinciden en el paso {both[0]}" if both else "nunca coinciden"
        yield Frame(f"Con {shot.name}, los dos ejes {news}.", [across, up])


def _timeline(values: tuple[int, ...], low: int, high: int, axis: Axis) -> Plot:
    points, steps = list(enumerate(values)), len(values) - 1
    marks: list[Mark] = [
        Rect(0, low - 0.4, steps, high + 0.4, "soft"),
        Path(points, "plain"),
        Path(points, "ink", dotted=True),
        *[
            Point(*point, "active")
            for point in points
            if low <= point[1] <= high
        ],
    ]
    ticks = [(float(step), str(step)) for step in range(steps + 1)]
    legend = [Key(f"La {axis.label} del blanco", "soft")]
    return Plot(Axis(0, steps, "Paso", ticks), axis, marks, legend)


def _until_below(target: Target, vx: int, vy: int) -> Shot:
    shot = Shot(vx, vy, max(vy, 2))
    while shot.at(shot.steps)[1] >= target.bottom:
        shot = shot._replace(steps=shot.steps + 1)
    return shot


def _span(speeds: range) -> str:
    first, last = number(speeds[0]), number(speeds[-1])
    return f"de {first} a {last}" if len(speeds) > 1 else f"= {first}"
