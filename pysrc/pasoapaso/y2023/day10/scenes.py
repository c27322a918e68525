"""Dos exploradores dan la vuelta al circuito, y un rayo lo barre por filas."""

from bisect import bisect_right
from functools import partial

from pasoapaso.limits import afford
from pasoapaso.scenes import (
    Frame,
    Frames,
    Grid,
    Key,
    Link,
    Mark,
    Path,
    Point,
    Rect,
    Role,
    budget,
    diagram,
    thin,
)
from pasoapaso.spanish import count, number
from pasoapaso.y2023.day10 import solution
from pasoapaso.y2023.day10.drawing import Plan, blotted, traced
from pasoapaso.y2023.day10.program import MOUTHS, Cell
from pasoapaso.y2023.day10.solution import Field

GROUND = Key("", "empty")
WAYS = [GROUND, Key("Por un lado", "c1"), Key("Por el otro", "c2")]
SIDES = [
    GROUND,
    Key("Circuito", "strong"),
    Key("Encerrada", "active"),
    Key("Rendija interior", "pending"),
]
PIPE, ENCLOSED, SLIT = 1, 2, 3


def part1(field: Field) -> Frames:
    """Desde la S, por los dos lados a la vez, hasta encontrarse."""
    plan = _plan(field)
    ring, length = plan.ring, len(plan.loop)
    canvas = traced(
        plan.doubled([*WAYS, Key("Por recorrer", "muted")]), ring, 3
    )
    legend = [GROUND, Key("", "muted"), *WAYS[1:]]
    most = budget(250, len(canvas.cells), 18_000_000)
    before, floors = 0, dict[Cell, int]()
    for done, _ in thin(range(length // 2 + 1), most):
        there, back = (
            ring[before : done + 1],
            ring[-done - 1 : length + 1 - before],
        )
        canvas = traced(traced(canvas, there, 1), back, 2)
        floors |= dict.fromkeys(there + back, 1)
        before, is_last = done, 2 * done == length
        inks: list[tuple[range, Role]] = [
            (range(done + 1), "c1"),
            (range(length - done, length), "c2"),
        ]
        label = str(done) if plan.is_small and done else ""
        heads = [Point(*cell, "active", label) for cell in (there[-1], back[0])]
        if plan.is_small:
            panels = [plan.close_up(legend, floors, inks, heads[: 2 * done])]
        else:
            dots = [Point(*ring[0], "ink", "S"), *heads]
            dots = [d._replace(x=2 * d.x + 1, y=2 * d.y + 1) for d in dots]
            panels = [canvas._replace(marks=dots)]
        caption = f"Cada uno lleva {count(done, 'paso')}."
        if is_last:
            caption = (
                f"Se encuentran a {count(done, 'paso')} de la S: el circuito "
                f"tiene {number(length)} casillas."
            )
        yield Frame(
            caption if done else "Dos exploradores salen de la S, de espaldas.",
            panels,
            stats={
                "Pasos": done,
                "Uno": _named(there[-1]),
                "Otro": _named(back[0]),
            },
            step=done,
            answer=done if is_last else None,
            state=partial(_walked, plan, done),
        )


def part2(field: Field) -> Frames:
    """Un rayo por fila cambia de lado en cada pared."""
    plan = _plan(field)
    canvas = traced(plan.doubled(SIDES, sides=True), plan.ring, PIPE)
    inside, before, had = plan.inside, 0, 0
    for y, _ in thin(plan.rows, budget(150, len(canvas.cells), 12_000_000)):
        found = bisect_right(inside, y, key=lambda cell: cell[1])
        if plan.is_small:
            panel = _scanned(plan, (plan.width, y))
        else:
            canvas = _soaked(plan, canvas, range(before, y + 1))
            canvas = blotted(canvas, inside[had:found], ENCLOSED)
            line = Link(0, 2 * y + 2, canvas.width - 1, 2 * y + 2, "ink")
            panel = canvas._replace(marks=[line] * (y < plan.height - 1))
        before, had, crossings = y + 1, found, len(plan.walls[y])
        yield Frame(
            f"Fila {y}: el rayo cruza {count(crossings, 'pared', 'paredes')}. "
            f"Casillas encerradas hasta aquí: {number(found)}.",
            [panel],
            stats={"Fila": y, "Paredes": crossings, "Encerradas": found},
            step=y,
            answer=solution.part2(field) if y == plan.height - 1 else None,
            state=partial(_marked, plan, found),
        )


def ray(field: Field, *, row: int) -> Frames:
    """El rayo de una fila, casilla a casilla."""
    plan = Plan(field)
    for x, symbol in enumerate(plan.rows[row]):
        crossed = bisect_right(plan.walls[row], x)
        side = "dentro" if crossed % 2 else "fuera"
        if x in plan.walls[row]:
            news = f"«{symbol}» baja y corta el rayo: ahora va por {side}"
        elif (x, row) in plan.order:
            news = f"«{symbol}» no baja: el rayo sigue por {side}"
        else:
            what = "Suelo" if symbol == "." else "Chatarra"
            news = f"{what}: esta casilla está {side}"
        yield Frame(f"{news}. Cruces: {crossed}.", [_scanned(plan, (x, row))])


def flood(field: Field) -> Frames:
    """El agua que entra por el borde, y el plano doble, que le deja sitio."""
    plan = Plan(field)
    wet, pending = {(0, 0): 1}, [(0, 0)]
    for x, y in pending:
        for cell in ((x + dx, y + dy) for dx, dy in MOUTHS["S"]):
            is_there = 0 <= cell[0] < plan.width and 0 <= cell[1] < plan.height
            if is_there and cell not in wet and cell not in plan.order:
                wet[cell] = 1
                pending.append(cell)
    floors = wet | dict.fromkeys(plan.inside, 2)
    cells = [(x, y) for y in range(plan.height) for x in range(plan.width)]
    dry = [c for c in cells if c not in floors and c not in plan.order]
    legend = [GROUND, Key("Mojada", "soft"), Key("Encerrada", "pending")]
    legend.append(Key("Seca, pero fuera", "c5"))
    floors |= dict.fromkeys(dry, 3)
    inks: list[tuple[range, Role]] = [(range(len(plan.loop)), "ink")]
    yield Frame(
        f"Quedan secas {len(plan.inside) + len(dry)} casillas, y solo "
        f"{len(plan.inside)} están dentro.",
        [plan.close_up(legend, floors, inks, sides=True)],
    )


def pick(field: Field) -> Frames:
    """El polígono de los centros: su área, y los puntos que toca y encierra."""
    plan = Plan(field)
    marks: list[Mark] = [
        Rect(x + 0.03, y + 0.03, x + 0.97, y + 0.97, "soft")
        for y in range(plan.height)
        for a, b in plan.stretches(y)
        for x in range(a, b)
    ]
    area, border = len(marks), len(plan.loop)
    marks += [Path(plan.ring, "strong"), Path(plan.loop, "strong", dotted=True)]
    marks += [Point(x, y, "active") for x, y in plan.inside]
    legend = [
        Key(f"Área: {area}", "soft"),
        Key(f"Puntos del borde: {border}", "strong"),
        Key(f"Puntos de dentro: {len(plan.inside)}", "active"),
    ]
    xs, ys = (0.5, plan.width - 1.5), (plan.height - 1.5, 0.5)
    yield Frame(
        f"{area} − {border} / 2 + 1 = {solution.part2(field)}.",
        [diagram(xs, ys, marks, legend, same_scale=True, aspect=1.5)],
    )


def _plan(field: Field) -> Plan:
    afford("Dibujar este campo", memory=400 * len(field.tiles))
    return Plan(field)


def _scanned(plan: Plan, tip: Cell) -> Grid:
    """El plano pequeño, con lo que el rayo ha decidido hasta `tip`."""
    x, y = tip
    floors = {cell: 1 for cell in plan.inside if cell[::-1] <= (y, x)}
    end = min(x + 0.45, plan.width - 0.5)
    over: list[Mark] = [Link(-0.5, y + 0.3, end, y + 0.3, "c1", arrow=True)]
    over += [Point(wall, y + 0.3, "bad") for wall in plan.walls[y] if wall <= x]
    legend = [GROUND, Key("Encerrada", "pending"), Key("Circuito", "ink")]
    legend += [Key("Chatarra", "plain"), Key("Cruce", "bad")]
    inks: list[tuple[range, Role]] = [(range(len(plan.loop)), "ink")]
    return plan.close_up(legend, floors, inks, over, sides=True)


def _soaked(plan: Plan, canvas: Grid, rows: range) -> Grid:
    """El lienzo doble, con lo de dentro de esas filas teñido."""
    cells = bytearray(canvas.cells)
    for y in rows:
        for a, b in plan.stretches(y):
            for line in 2 * y + 1, 2 * y + 2:
                at = line * canvas.width
                span = slice(at + 2 * a + 2, at + 2 * b + 1)
                cells[span] = cells[span].replace(b"\0", bytes([SLIT]))
    return canvas._replace(cells=bytes(cells))


def _walked(plan: Plan, done: int) -> str:
    """El plano, con puntos en todo lo que aún no se ha recorrido."""
    seen = {*plan.ring[: done + 1], *plan.ring[-done - 1 :]}
    return "\n".join(
        "".join(c if (x, y) in seen else "." for x, c in enumerate(row))
        for y, row in enumerate(plan.rows)
    )


def _marked(plan: Plan, found: int) -> str:
    """El circuito sin chatarra, con una «I» en cada casilla ya encerrada."""
    rows = list(map(list, _walked(plan, len(plan.loop)).split("\n")))
    for x, y in plan.inside[:found]:
        rows[y][x] = "I"
    return "\n".join(map("".join, rows))


def _named(cell: Cell) -> str:
    return f"{cell[0]},{cell[1]}"
