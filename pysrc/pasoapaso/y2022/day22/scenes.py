"""El paseo sobre el mapa y, en la parte 2, sobre un cubo que gira con él."""

from collections.abc import Iterator
from functools import partial
from itertools import pairwise
from math import pi

from pasoapaso.limits import afford
from pasoapaso.scenes import (
    Explanation,
    Frame,
    Frames,
    Grid,
    Key,
    Link,
    Mark,
    Panel,
    Point,
    Role,
    Span,
    Table,
    budget,
    grid_text,
    highlights,
    thin,
    titled,
    window,
)
from pasoapaso.scenes.maps import stamped
from pasoapaso.spanish import count, number
from pasoapaso.y2022.day22.figures import corner, folding, nets
from pasoapaso.y2022.day22.model import Notes
from pasoapaso.y2022.day22.program import STEPS, TURNS
from pasoapaso.y2022.day22.seams import stitches
from pasoapaso.y2022.day22.solution import (
    Pose,
    Wrap,
    cubic,
    flat,
    obey,
    password,
    start,
)
from pasoapaso.y2022.day22.space import Pane, Solid, bent

__all__ = ["corner", "folding", "nets"]

MOST_FRAMES = 200
MOST_LABELLED = 40
TAIL = 240  # Los últimos pasos, que son los que se ven en el cubo.
ARROWS = ">v<^"
HEADINGS = "la derecha", "abajo", "la izquierda", "arriba"
CODES = bytes.maketrans(b" .#", b"\0\1\2")
TRAIL, WALKER = 3, 7
GROUND = [
    Key("", "empty", " "),
    Key("", "muted", "."),
    Key("Muro", "plain", "#"),
]
LEGEND = [
    *GROUND,
    *(Key("Rastro" * (arrow == ">"), "strong", arrow) for arrow in ARROWS),
    *(Key("Estás aquí" * (arrow == ">"), "active", arrow) for arrow in ARROWS),
]


def part1(notes: Notes) -> Frames:
    """Quien sale por un borde entra por el de enfrente."""
    return _walking(notes, flat(notes), None)


def part2(notes: Notes) -> Frames:
    """Quien sale por un borde entra por el que lleva la misma letra."""
    wrap = cubic(notes)
    return _walking(notes, wrap, notes.cube and Solid(notes, notes.cube))


def borders(notes: Notes) -> Frames:
    """El mapa con sus costuras, para preguntar adónde lleva cada borde."""
    grid = _map(notes, cubic(notes), is_folded=True)._replace(legend=GROUND)
    yield Frame("Catorce bordes, pegados de dos en dos.", [grid])


def _map(notes: Notes, wrap: Wrap, is_folded: bool) -> Grid:
    return Grid(
        notes.width,
        notes.cells.encode().translate(CODES),
        LEGEND,
        marks=list(stitches(notes.cube)) if is_folded and notes.cube else [],
        explain=partial(why, notes, wrap),
    )


def _history(notes: Notes, wrap: Wrap) -> tuple[list[Pose], list[int]]:
    """Cada paso y cada giro, y cuántos van al acabar cada orden."""
    steps = sum(map(int, filter(str.isdigit, notes.orders)))
    afford("Dibujar un paseo tan largo", memory=100 * steps)
    trail, ends = [start(notes)], [0]
    for order in notes.orders:
        for move in [order] if order in TURNS else "1" * int(order):
            pose = obey(notes, wrap, trail[-1], move)
            if pose == trail[-1] and order not in TURNS:
                break
            trail.append(pose)
        ends.append(len(trail) - 1)
    return trail, ends


def _moments(notes: Notes, ends: list[int]) -> Iterator[tuple[int, int]]:
    """Órdenes empezadas y pasos dados. Un paseo corto se ve paso a paso."""
    most = budget(MOST_FRAMES, len(notes.cells))
    if highlights(ends[-1] + len(ends) <= most, False):
        yield 0, 0
        for done, (before, after) in enumerate(pairwise(ends), start=1):
            for steps in range(min(before + 1, after), after + 1):
                yield done, steps
        return
    opening = range(1, min(most, len(ends)), 2)
    sample = [done for done, _ in thin(range(len(ends)), most // 2)]
    yield from ((done, ends[done]) for done in sorted({*opening, *sample}))


def _walking(notes: Notes, wrap: Wrap, solid: Solid | None) -> Frames:
    trail, ends = _history(notes, wrap)
    blank = _map(notes, wrap, is_folded=bool(solid))
    canvas, painted = bytearray(blank.cells), 0
    panes = bent(notes.cube, pi / 2) if notes.cube else {}
    screen = Pane()
    for done, steps in _moments(notes, ends):
        leg = trail[ends[max(done - 1, 0)] : steps + 1]
        at, facing = pose = trail[steps]
        row, column = divmod(at, notes.width)
        panels: list[Panel] = []
        if highlights(True, False):
            for cell, heading in trail[painted:steps]:
                canvas[cell] = TRAIL + heading
            canvas[at], painted = WALKER + facing, steps
            marks = [*blank.marks, *_jumps(notes, leg)[-1:]]
            if notes.width > MOST_LABELLED:
                marks.append(Point(column, row, "active"))
            panels.append(blank._replace(cells=bytes(canvas), marks=marks))
            if solid:
                screen = solid.following(panes, screen, at)
                tail = trail[max(steps - TAIL, 0) : steps + 1]
                panels.append(solid.plot(panes, screen, 1.75, tail))
            else:
                panels.append(_route(notes.orders, done))
        is_over = steps == ends[done]
        caption = _told(notes, done, leg, is_over)
        caption += f" Fila {row}, columna {column}, hacia {HEADINGS[facing]}."
        answer = None
        if is_over and done == len(notes.orders):
            answer = password(notes, pose)
            caption += f" Contraseña: {number(answer)}."
        yield Frame(
            caption,
            panels,
            {"Orden": done, "Fila": row, "Columna": column, "Rumbo": facing},
            step=done,
            answer=answer,
            state=partial(_state, blank, trail, steps),
        )


def _jump(notes: Notes, leaving: Pose, landing: Pose) -> Link:
    """De borde a borde, para no tapar las casillas."""
    (y1, x1), (y2, x2) = (divmod(p[0], notes.width) for p in (leaving, landing))
    (i1, j1), (i2, j2) = STEPS[leaving[1]], STEPS[landing[1]]
    ends = x1 + i1 / 2, y1 + j1 / 2, x2 - i2 / 2, y2 - j2 / 2
    return Link(*ends, "active", arrow=True, bend=0.25)


def _jumps(notes: Notes, leg: list[Pose]) -> list[Mark]:
    """Una flecha por cada vez que ese tramo se sale del mapa."""
    return [
        _jump(notes, (at, facing), landing)
        for (at, facing), landing in pairwise(leg)
        if landing[0] not in (at, at + notes.steps[facing])
    ]


def _told(notes: Notes, done: int, leg: list[Pose], is_over: bool) -> str:
    if not done:
        return "La salida."
    order, (at, facing) = notes.orders[done - 1], leg[-1]
    if order in TURNS:
        return (
            f"Orden {done}, «{order}»: un giro a {HEADINGS[1 - TURNS[order]]}."
        )
    news = f"Orden {done}, «{order}»: {count(len(leg) - 1, 'paso')}"
    if not is_over or len(leg) > int(order):
        return f"{news}."
    if notes.cells[at + notes.steps[facing]] == "#":
        return f"{news}, y hay un muro delante."
    return f"{news}, y no podemos seguir al otro lado del borde."


def _route(orders: list[str], done: int) -> Table:
    words: list[str | Span] = []
    for at in window(len(orders), done - 1, 11):
        word = orders[at]
        words += Span(f"[{word}]", "active") if at == done - 1 else word, " "
    return Table(["Ruta"], [[words]])


def _state(blank: Grid, trail: list[Pose], steps: int) -> str:
    width = blank.width
    stamps = (
        ((at % width, at // width), TRAIL + f) for at, f in trail[: steps + 1]
    )
    rows = grid_text(stamped(blank, stamps)).split("\n")[1:-1]
    row, column = divmod(trail[steps][0], width)
    return titled(
        f"Fila {row}, columna {column}, rumbo {trail[steps][1]}. En cada "
        "casilla pisada, el último rumbo que tuvimos allí",
        (line[1:].rstrip() for line in rows),
    )


def why(notes: Notes, wrap: Wrap, x: int, y: int) -> Explanation:
    """Adónde se va a parar desde una casilla del borde."""
    at = y * notes.width + x
    if notes.cells[at] == " ":
        return Explanation("Esto no es mapa: aquí no se pisa nunca.")
    text = f"Fila {y}, columna {x}."
    if notes.cells[at] == "#":
        return Explanation(f"{text} Un muro: quien llega se queda delante.")
    cells: list[tuple[int, int, Role]] = []
    marks: list[Mark] = []
    for facing, step in enumerate(notes.steps):
        if notes.cells[at + step] != " ":
            continue
        landing, heading = wrap(at, facing)
        row, column = divmod(landing, notes.width)
        is_wall = notes.cells[landing] == "#"
        text += (
            f" Hacia {HEADINGS[facing]} está la fila {row}, columna {column}"
        )
        if is_wall:
            text += ", que es un muro: no se cruza, y el rumbo no cambia."
        else:
            text += f", y allí se sigue hacia {HEADINGS[heading]}."
        cells.append((column, row, "bad" if is_wall else "good"))
        marks.append(_jump(notes, (at, facing), (landing, heading)))
    if not cells:
        text += " No toca el borde: sus cuatro vecinas son las que se ven."
    return Explanation(text, cells, marks)
