"""La cabeza tira, la cuerda la sigue y la cola va dejando su rastro."""

from collections.abc import Iterator
from functools import partial
from itertools import chain, islice, pairwise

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
    Path,
    Point,
    diagram,
    framed,
    thin,
    titled,
)
from pasoapaso.spanish import count, number
from pasoapaso.y2022.day09.drawing import Trail, View, floor, knotted, place
from pasoapaso.y2022.day09.program import STEPS, Cell, Move, Rope, pull, ropes
from pasoapaso.y2022.day09.solution import GAPS, PULLS, tracks

MOST_FRAMES = 380
MOST_SIDE = 36  # Más allá, una cámara sigue a la cuerda sobre un plano.
MOST_WAKE = 160  # Los pasos de la cabeza que quedan punteados.
CAMERA, MAP_SIDE = 13, 130

LETTERS = {step: letter for letter, step in STEPS.items()}
MAP = [Key("", "empty"), Key("", "strong")]
RULE = [
    Key("Se queda", "soft"),
    Key("Da un paso", "empty"),
    Key("Solo en la parte 2", "pending"),
]


def part1(moves: list[Move], *, knots: int = 2) -> Frames:
    """Paso a paso, con el rastro de la cola."""
    steps = sum(length for _, length in moves)
    afford(
        "Dibujar tantos pasos",
        operations=20 * steps * knots,
        memory=400 * steps,
    )
    trail: dict[Cell, int] = {}
    shown = thin(_trailing(moves, knots, trail), MOST_FRAMES)
    (head,) = tracks(moves, 1)
    whole = View.around(head, MAP_SIDE)
    lines = [at for at, move in enumerate(moves) for _ in range(move[1])]
    dots, inked, drawn = bytearray(whole.width * whole.height), iter(trail), 0
    for now, (rope, visited) in shown:
        panels: list[Panel]
        if max(whole.width, whole.height) <= MOST_SIDE:
            grid = floor(whole, rope, trail, now)
            wake = _corners(whole, head[max(now - MOST_WAKE, 0) : now + 1])
            panels = [grid._replace(marks=[Path(wake, "muted"), *grid.marks])]
        else:
            for x, y in map(whole.at, islice(inked, visited - drawn)):
                dots[y * whole.width + x] = 1
            drawn = visited
            panels = _followed(whole, bytes(dots), rope, trail, now)
        caption = "Todos los nudos salen de la misma casilla."
        if now:
            step, length = moves[lines[now - 1]]
            caption = (
                f"Paso {number(now)}, en «{LETTERS[step]} {length}»: la cola "
                f"ha pisado {count(visited, 'casilla')}."
            )
        yield Frame(
            caption,
            panels,
            {"Paso": now, "Cola": place(rope[-1]), "Casillas": visited},
            step=now,
            answer=visited if now == steps else None,
            state=partial(_text, rope, trail, visited),
        )


def part2(moves: list[Move], *, knots: int = 10) -> Frames:
    """Lo mismo, con más nudos."""
    return part1(moves, knots=knots)


def rule(moves: list[Move]) -> Frames:
    """Adónde va un nudo, esté donde esté respecto al de delante."""
    marks: list[Mark] = [Point(2, 2, "active", "C")]
    for gap, step in PULLS.items():
        start, end = 2 + 2j - gap, 2 + 2j - gap + 0.8 * step
        ends = start.real, start.imag, end.real, end.imag
        marks += [Link(*ends, "strong", arrow=True), Point(*ends[:2], "strong")]
    cells = bytes((gap in PULLS) + (abs(gap) > 2.5) for gap in GAPS)
    grid = Grid(5, cells, RULE, marks=marks, explain=why_pulled)
    yield Frame(f"{len(PULLS)} formas de quedarse atrás.", [grid])


def snake(moves: list[Move], *, knots: int = 5) -> Frames:
    """La cuerda, y una serpiente: cada nudo hereda el sitio del anterior."""
    view = View.around(next(tracks(moves, 1)), MAP_SIDE)
    ground = Grid(view.width, bytes(view.width * view.height), MAP)
    body = [0j] * knots
    for now, rope in enumerate(ropes(moves, knots)):
        before, body = body, [rope[0]]
        for ahead, knot in pairwise(before):
            body.append(ahead if pull(body[-1] - knot) else knot)
        apart = sum(a != b for a, b in zip(rope, body, strict=True))
        news = f"{count(apart, 'nudo')} en otro sitio" if apart else "iguales"
        yield Frame(
            f"Paso {now}: {news}.",
            [
                ground._replace(title=title, marks=knotted(view, cells))
                for title, cells in [("Cuerda", rope), ("Serpiente", body)]
            ],
        )


def smoothing(moves: list[Move], *, knots: int = 10) -> Frames:
    """El camino entero de cada nudo, sobre el de la cabeza."""
    head, *others = tracks(moves, knots)
    view = View.around(head, 10_000)
    legend = [Key("Cabeza", "plain"), Key("Este nudo", "c2")]
    under = Path(_corners(view, head), "plain")
    for at, track in enumerate(others, 1):
        marks = [under, Path(_corners(view, track), "c2")]
        spans = (0, view.width), (view.height, 0)
        yield Frame(
            f"La cabeza da {number(len(head) - 1)} pasos; el nudo {at} da "
            f"{number(len(track) - 1)}.",
            [diagram(*spans, marks, legend, same_scale=True)],
        )


def why_pulled(x: int, y: int) -> Explanation:
    """Lo que hace un nudo que está en esa casilla de la figura de la regla."""
    gap = complex(2 - x, 2 - y)
    if not (step := pull(gap)):
        return Explanation("Aún toca al de delante: no se mueve.")
    goal = x + int(step.real), y + int(step.imag)
    text = f"Lo tiene a {place(gap)}. Se queda con los signos: {place(step)}."
    return Explanation(text, [(*goal, "strong")])


def _trailing(
    moves: list[Move], knots: int, trail: dict[Cell, int]
) -> Iterator[tuple[Rope, int]]:
    """Cada cuerda, y cuántas casillas lleva. Las va apuntando en `trail`."""
    for now, rope in enumerate(ropes(moves, knots)):
        trail.setdefault(rope[-1], now)
        yield rope, len(trail)


def _followed(
    whole: View, dots: bytes, rope: Rope, trail: Trail, now: int
) -> list[Panel]:
    """El plano, y de cerca lo que hay dentro de su recuadro."""
    middle = rope[len(rope) // 2]
    camera = View(middle - CAMERA // 2 * (1 + 1j), CAMERA, CAMERA)
    box = framed(*whole.at(middle), max(CAMERA / 2 / whole.scale, 2), "c2")
    title = "El plano" + f", a escala 1:{whole.scale}" * (whole.scale > 1)
    return [
        Grid(whole.width, dots, MAP, title, marks=[box]),
        floor(camera, rope, trail, now)._replace(title="De cerca"),
    ]


def _corners(view: View, track: list[Cell]) -> list[tuple[int, int]]:
    """El camino, sin las casillas en que sigue recto."""
    trios = zip(track, track[1:], track[2:], strict=False)
    turns = (b for a, b, c in trios if b - a != c - b)
    return list(map(view.at, chain(track[:1], turns, track[-1:])))


def _text(rope: Rope, trail: Trail, visited: int) -> str:
    lists = {
        "Los nudos, desde la cabeza (x,y; «D» suma a la y)": rope,
        "Las casillas que ha pisado la cola": list(trail)[:visited],
    }
    return "\n\n".join(
        titled(heading, (f"{int(c.real)},{int(c.imag)}" for c in cells))
        for heading, cells in lists.items()
    )
