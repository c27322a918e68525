"""Los rombos cortan una fila; después cubren la zona, y se busca el hueco."""

from functools import partial
from math import log

from pasoapaso.scenes import (
    Axis,
    Frame,
    Frames,
    Key,
    Link,
    Mark,
    Plot,
    Point,
    Rect,
    thin,
    titled,
    window,
)
from pasoapaso.scenes.intervals import Bar, number_line
from pasoapaso.spanish import count, number, vector
from pasoapaso.y2022.day15 import solution
from pasoapaso.y2022.day15.drawing import SAMPLES, View, framing
from pasoapaso.y2022.day15.program import Sensor, Span, Spot, chords, merge

MOST_FRAMES = 60
MOST_LANES = 14
CLOSEST = 15  # Las casillas de lado con que acaba el acercamiento.


def part1(sensors: list[Sensor], *, row: int = 2_000_000) -> Frames:
    """Los tramos de la fila, de izquierda a derecha, se funden en uno."""
    left = min(s.x - s.radius for s in sensors)
    top = min(s.y - s.radius for s in sensors)
    width = max(s.x + s.radius for s in sensors) - left + 1
    height = max(s.y + s.radius for s in sensors) - top + 1
    side = max(width, height)
    view = framing(left - (side - width) // 2, top - (side - height) // 2, side)
    line = view.line((left - side, row), (left + 2 * side, row), "ink")
    reaching = [s for s in sensors if chords([s], row)]
    reaching.sort(key=lambda sensor: chords([sensor], row))
    spans = chords(reaching, row)
    beacons = {s.beacon for s in sensors if s.beacon[1] == row}
    covered = 0
    for at, (low, high) in thin(spans, MOST_FRAMES):
        merged = merge(spans[: at + 1])
        covered = sum(b - a + 1 for a, b in merged)
        yield Frame(
            f"Un sensor cubre de {number(low)} a {number(high)}. Entre todos "
            f"llevan {count(covered, 'casilla')}.",
            [view.grid(sensors, [reaching[at]], line), _lanes(spans, at)],
            stats={"Desde": low, "Hasta": high, "Cubiertas": covered},
            step=at,
            state=partial(_spans, merged),
        )
    answer = solution.part1(sensors, row=row)
    lanes = [_lanes(spans, len(spans))] if spans else []
    yield Frame(
        f"Los sensores cubren {count(covered, 'casilla')} de la fila, "
        f"menos {count(len(beacons), 'baliza')}: {number(answer)}.",
        [view.grid(sensors, over=line), *lanes],
        stats={"Cubiertas": covered, "Balizas": len(beacons)},
        step=len(spans),
        answer=answer,
        state=partial(_spans, merge(spans)),
    )


def part2(sensors: list[Sensor], *, limit: int = 4_000_000) -> Frames:
    """Los rombos tapan la zona uno a uno, y nos acercamos a lo que queda."""
    yield from _tiling(sensors, limit)
    yield from zoom(sensors, limit=limit)


def _tiling(sensors: list[Sensor], limit: int) -> Frames:
    """Cada sensor añade su rombo."""
    view = framing(0, 0, limit + 1)
    for at, sensor in thin(sensors, MOST_FRAMES):
        yield Frame(
            f"Sensor {number(at + 1)}, en {vector(sensor[:2])}: radio "
            f"{number(sensor.radius)}.",
            [view.grid(sensors[: at + 1], [sensor])],
            stats={"Sensor": at + 1, "Radio": sensor.radius},
            step=at + 1,
            state=partial(_radii, sensors[: at + 1]),
        )


def zoom(sensors: list[Sensor], *, limit: int = 4_000_000) -> Frames:
    """De la zona entera a la casilla libre."""
    view = framing(0, 0, limit + 1)
    x, y = spot = solution.hideout(sensors, limit)
    views = [view, *_approach(view, spot)]
    for view in views:
        is_last, reach = view is views[-1], view.scale * view.side
        marks = view.line((x - reach, y + reach), (x + reach, y - reach), "c1")
        marks += view.line((x - reach, y - reach), (x + reach, y + reach), "c1")
        if is_last:
            corners = (
                *view.place(x - 0.5, y - 0.5),
                *view.place(x + 0.5, y + 0.5),
            )
            marks.append(Rect(*corners, "active"))
        answer = solution.MULTIPLIER * x + y
        yield Frame(
            f"Solo queda libre {vector(spot)}. Frecuencia: {number(answer)}."
            if is_last
            else f"Vemos {number(round(reach))} casillas de lado.",
            [view.grid(sensors, over=marks, keys=[Key("Diagonales", "c1")])],
            stats={"x": x, "y": y} if is_last else None,
            answer=answer if is_last else None,
            state=partial(_radii, sensors),
        )


def turned(sensors: list[Sensor], *, limit: int) -> Frames:
    """Con la suma y la resta por ejes, los rombos son cuadrados."""
    x, y = solution.hideout(sensors, limit)
    squares = [(s.x + s.y, s.x - s.y, s.radius + 0.5) for s in sensors]
    us = min(u - r for u, _, r in squares), max(u + r for u, _, r in squares)
    vs = min(v - r for _, v, r in squares), max(v + r for _, v, r in squares)
    boxes = [Rect(u - r, v - r, u + r, v + r, "soft") for u, v, r in squares]
    marks: list[Mark] = [*boxes]
    marks += [box._replace(role="strong", outline=True) for box in boxes]
    zone = [(0, 0), (limit, limit), (2 * limit, 0), (limit, -limit)]
    marks += [Link(*zone[at - 1], *zone[at], "ink") for at in range(4)]
    marks.append(Point(x + y, x - y, "active"))
    legend = [
        Key("Sensores", "soft"),
        Key("Zona", "ink"),
        Key("Hueco", "active"),
    ]
    across, up = Axis(*us, "u = x + y"), Axis(*vs, "v = x − y")
    yield Frame(
        f"El hueco está en u = {number(x + y)}, v = {number(x - y)}.",
        [Plot(across, up, marks, legend, same_scale=True, aspect=1.1)],
    )


def _approach(view: View, spot: Spot) -> list[View]:
    """Vistas cada vez más cercanas, que van llevando la casilla al centro."""
    if view.scale == 1:
        return []
    ratio = CLOSEST / SAMPLES / view.scale
    steps, views = 1 + round(-1.2 * log(ratio)), []
    for step in range(1, steps + 1):
        scale = view.scale * ratio ** (step / steps)
        off = max(1 - 3 * step / steps, 0)
        left, top = (
            c - scale * (SAMPLES / 2 * (1 - off) + (c + 0.5) / view.scale * off)
            for c in spot
        )
        views.append(View(left, top, scale, SAMPLES))
    return views


def _lanes(spans: list[Span], now: int) -> Plot:
    shown = window(len(spans), now, MOST_LANES)
    bars = [
        Bar(
            *spans[at],
            lane,
            "active" if at == now else "soft" if at < now else "muted",
        )
        for lane, at in enumerate(shown)
    ]
    bars += [
        Bar(*span, len(shown), "strong") for span in merge(spans[: now + 1])
    ]
    whole = spans[0][0], max(high for _, high in spans)
    return number_line(whole, [*[""] * len(shown), "Unión"], bars, axis="x")


def _spans(spans: list[Span]) -> str:
    heading = "Tramos cubiertos, con los dos extremos incluidos"
    return titled(heading, (f"{low} {high}" for low, high in spans))


def _radii(sensors: list[Sensor]) -> str:
    rows = (f"{s.x} {s.y} {s.radius}" for s in sensors)
    return titled("La x, la y y el radio de cada sensor", rows)
