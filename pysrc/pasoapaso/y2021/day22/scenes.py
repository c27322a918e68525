"""El espacio se decide del último paso al primero."""

from collections import Counter
from functools import partial
from itertools import accumulate

from pasoapaso.scenes import (
    Axis,
    Frame,
    Frames,
    Key,
    Link,
    Mark,
    Path,
    Plot,
    Point,
    Rect,
    Role,
    highlights,
    spread,
    thin,
    titled,
)
from pasoapaso.spanish import count, number, signed
from pasoapaso.y2021.day22 import naive, program
from pasoapaso.y2021.day22.panels import KEYS, hull, plan, rect, tiles, verb
from pasoapaso.y2021.day22.solution import (
    Box,
    Step,
    centre,
    clip,
    common,
    pieces,
    subtract,
    touch,
    volume,
)

MOST_FRAMES = 90
MOST_TILES = 500
MOST_LABELLED = 60


def part1(steps: list[Step], *, radius: int = 50) -> Frames:
    """Un corte de la región central."""
    return _rewind(steps, centre(radius))


def part2(steps: list[Step]) -> Frames:
    """Un corte de todo el espacio."""
    return _rewind(steps, hull(steps))


def _rewind(steps: list[Step], space: Box) -> Frames:
    near = clip(steps, space)
    height = _busiest(near)
    plane = *space[:2], (height, height + 1)
    owned, parts = Counter[int](), Counter[int]()
    cut = []
    for box, last in pieces(near):
        owned[last.line] += volume(box)
        parts[last.line] += 1
        if touch(box, plane):
            cut.append((box, last))
    title = f"Corte por z = {number(height)}"
    if len(cut) > MOST_TILES:
        cut.sort(key=lambda piece: -volume(common(piece[0], plane)))
        cut, title = cut[:MOST_TILES], f"{title}: los trozos mayores"
    totals, total = {}, 0
    for step in reversed(near):
        totals[step.line] = total = total + owned[step.line]
    crossing = [step for step in reversed(near) if touch(step.box, plane)]

    def view(line: int) -> list[Mark]:
        """El corte, contando solo los pasos de `line` en adelante."""
        off = [s.box for s in crossing if not s.on and s.line >= line]
        lit = [(box, step) for box, step in cut if step.line >= line]
        return [
            *(rect(box, "muted") for box in off[:MOST_TILES]),
            *(rect(box, "muted", outline=True) for box in off[:MOST_TILES]),
            *tiles(lit, len(cut) <= MOST_LABELLED),
        ]

    order = {line: at for at, line in enumerate(totals, start=1)}
    told = highlights(crossing, near[::-1])
    drawn = {step for _, step in spread(crossing, MOST_FRAMES)}
    panels = []
    for _, step in thin(told, MOST_FRAMES):
        if step in drawn:  # De los demás pasos solo se quieren las cifras.
            marks = [*view(step.line), rect(step.box, "active", outline=True)]
            panels = [
                plan(space, marks, KEYS, title),
                _curve(totals, step.line),
            ]
        yield Frame(
            _caption(step, owned[step.line], parts[step.line]),
            panels,
            {"Paso": step.line, "Encendidos": totals[step.line]},
            order[step.line],
            state=partial(_as_text, near, step.line),
        )
    caption = f"En total, {count(total, 'cubo encendido', 'cubos encendidos')}."
    if min(len(crossing), MOST_FRAMES) < len(near):
        caption += " La cuenta incluye los pasos que no se ven en el corte."
    marks = view(0)
    yield Frame(
        caption,
        [plan(space, marks, KEYS, title), _curve(totals, 0)],
        {"Paso": "Todos", "Encendidos": total},
        step=len(near) + 1,
        answer=total,
        state=partial(_as_text, near, 1),
    )


def _as_text(steps: list[Step], line: int) -> str:
    lit = sorted(box for box, step in pieces(steps) if step.line >= line)
    return titled(
        f"Lo que encienden los pasos del {line} al último, sin solapes",
        (
            f"on x={x}..{u - 1},y={y}..{v - 1},z={z}..{w - 1}"
            for (x, u), (y, v), (z, w) in lit
        ),
    )


def _busiest(steps: list[Step]) -> int:
    """La altura que atraviesa más cajas; a igualdad, la más cercana a 0."""
    changes = Counter[int]()
    for step in steps:
        start, stop = step.box[2]
        changes[start] += 1
        changes[stop] -= 1
    depth, depths = 0, {0: 0}
    for height in sorted({0, *changes}):
        depths[height] = depth = depth + changes[height]
    return max(depths, key=lambda height: (depths[height], -abs(height)))


def _caption(step: Step, cubes: int, parts: int) -> str:
    if not step.on:
        return (
            f"El paso {step.line} apaga: no suma, pero tapa a los anteriores."
        )
    if not cubes:
        return (
            f"El paso {step.line} no cuenta: los posteriores lo tapan entero."
        )
    return (
        f"El paso {step.line} enciende para siempre "
        f"{count(cubes, 'cubo')}, en {count(parts, 'trozo')}."
    )


def _curve(totals: dict[int, int], line: int) -> Plot:
    """Qué parte de la respuesta aportan los pasos de `line` en adelante."""
    final = max(totals.values(), default=0) or 1
    first, last = min(totals, default=1), max(totals, default=1)
    seen = [(last + 1, 0.0)] + [
        (at, round(100 * total / final, 1))
        for at, total in totals.items()
        if at >= line
    ]
    points = [point for _, point in spread(seen, 100)]
    return Plot(
        Axis(last + 1, first, "Paso, del último al primero"),
        Axis(0, 100, "% de la respuesta"),
        [Path(points, "strong"), Point(*points[-1], "active")],
        aspect=1.9,
    )


def strip(steps: list[Step]) -> Frames:
    """Una fila de cubos: las cajas con signo, y lo que suman en cada cubo."""
    orders = [(step.on, step.box) for step in steps]
    _, *history = accumulate(orders, program.apply, initial=program.Ledger())
    start, stop = hull(steps)[0]
    rows = max(map(len, history))
    for step, ledger in zip(steps, history, strict=True):
        marks: list[Mark] = []
        for row, (((a, b), _, _), times) in enumerate(ledger.items(), start=1):
            role: Role = "c1" if times > 0 else "c2"
            label = signed(times * (b - a))
            marks.append(Rect(a, row + 0.1, b, row + 0.9, role, label))
        for x in range(start, stop):
            n = sum(t for box, t in ledger.items() if x in range(*box[0]))
            role = "strong" if n else "muted"
            marks.append(Rect(x + 0.05, -0.3, x + 0.95, 0.6, role, str(n)))
        a, b = step.box[0]
        marks.append(Link(a, -0.6, b, -0.6, "active"))
        amounts = [times * volume(box) for box, times in ledger.items()]
        ticks = [(x + 0.5, str(x)) for x in range(start, stop)]
        plot = Plot(
            Axis(start, stop, ticks=ticks),
            Axis(rows + 1.2, -0.6, ticks=()),
            marks,
            [KEYS[0], Key("Suma", "c1"), Key("Resta", "c2"), KEYS[2]],
        )
        yield Frame(
            f"El paso {step.line} {verb(step)} {a}..{b - 1}. "
            f"Cuentas: {' '.join(map(signed, amounts))} = {sum(amounts)}.",
            [plot],
        )


def layer(steps: list[Step], *, blocks: int = 0) -> Frames:
    """Una capa, paso a paso: cubo a cubo o, con `blocks`, por bloques."""
    space = hull(steps)
    xs, ys = (
        naive.borders(steps, axis) if blocks else range(low, high + 1)
        for axis, (low, high) in enumerate(space[:2])
    )
    cells = [
        ((xs[i], xs[i + 1]), (ys[j], ys[j + 1]), space[2])
        for i in range(len(xs) - 1)
        for j in range(len(ys) - 1)
    ]
    for done, step in enumerate(steps, start=1):
        lit = [box for box, _ in pieces(steps[:done])]
        marks: list[Mark] = []
        for cell in cells:
            on = any(touch(cell, box) for box in lit)
            label = str(volume(cell)) if on else ""
            (x1, x2), (y1, y2), _ = cell
            corners = x1 + 0.06, y1 + 0.06, x2 - 0.06, y2 - 0.06
            marks.append(Rect(*corners, "strong" if on else "muted", label))
        marks.append(rect(step.box, "active", outline=True))
        keys = [KEYS[0], Key("Apagado", "muted"), KEYS[2]]
        yield Frame(
            f"El paso {done} {verb(step)} su caja. Hay "
            f"{sum(map(volume, lit))} cubos encendidos.",
            [plan(space, marks, keys)._replace(aspect=1.45)],
        )


def peeling(steps: list[Step]) -> Frames:
    """La primera caja menos la última, rebanada a rebanada."""
    whole, hole = steps[0].box, steps[-1].box
    slices = [box for box, _ in subtract((whole, []), hole)]
    for done, newest in enumerate(slices, start=1):
        marks: list[Mark] = [
            rect(whole, "muted", outline=True),
            rect(hole, "muted", "Hueco"),
        ]
        for box in slices[:done]:
            marks += [
                rect(box, "soft", str(volume(box))),
                rect(box, "strong", outline=True),
            ]
        marks.append(rect(newest, "active", outline=True))
        sizes = [volume(box) for box in slices[:done]]
        yield Frame(
            f"Corte {done}: llevamos {' + '.join(map(str, sizes))} cubos.",
            [plan(whole, marks, [])._replace(aspect=1.6)],
        )
