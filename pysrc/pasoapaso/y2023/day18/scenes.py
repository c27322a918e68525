"""La excavadora da la vuelta, y cada tramo vertical suma o resta una franja."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import accumulate, pairwise
from typing import NamedTuple

from pasoapaso.errors import TooLarge
from pasoapaso.limits import afford
from pasoapaso.scenes import (
    Explanation,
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
    diagram,
    thin,
    titled,
)
from pasoapaso.spanish import count, number
from pasoapaso.y2023.day18.program import STEPS, Move, Plan, area
from pasoapaso.y2023.day18.solution import (
    Corner,
    corners,
    hidden,
    measure,
    written,
)

MOST_FRAMES = 50
MOST_SIDE = 40  # Hasta aquí, un cuadro del dibujo es un metro cuadrado.
SAMPLES = 220
MOST_TRACED = 2000  # Con más esquinas, la línea taparía la laguna.
LEGEND = [
    Key("", "empty"),
    Key("Saldo positivo", "soft"),
    Key("Saldo negativo", "pending"),
    Key("Franja", "ink"),
]
# Un byte cuenta las franjas de un cuadro, módulo 256.
UP, DOWN = (bytes((n + by) % 256 for n in range(256)) for by in (-1, 1))
SIGNS = bytes([0] + [1] * 127 + [2] * 128)
WAYS = {"R": "a la derecha", "D": "abajo", "L": "a la izquierda", "U": "arriba"}


class View(NamedTuple):
    """Una cuadrícula cuyas líneas pasan por los centros de las casillas."""

    left: int
    top: int
    scale: float  # Los metros de lado de un cuadro.
    width: int
    height: int

    def line(self, corner: Corner) -> Corner:
        """Qué línea vertical y qué línea horizontal pasan por ahí."""
        x, y = corner[0] - self.left, corner[1] - self.top
        return 1 + round(x / self.scale), 1 + round(y / self.scale)

    def place(self, corner: Corner) -> tuple[float, float]:
        """Lo mismo, en las coordenadas de las marcas."""
        i, j = self.line(corner)
        return i - 0.5, j - 0.5


def part1(plan: Plan) -> Frames:
    """La laguna de las letras y los números."""
    return _sweep(written(plan))


def part2(plan: Plan) -> Frames:
    """La laguna de los colores."""
    return _sweep(hidden(plan))


def _sweep(moves: list[Move]) -> Frames:
    answer, points = measure(moves), corners(moves)
    afford("Dibujar tantos tramos", operations=10 * SAMPLES * len(moves))
    view = _framing(points)
    strips = [x * (j - y) for (x, y), (_, j) in pairwise(points)]
    totals = list(accumulate(strips))
    shown = {at for at, _ in thin(moves, MOST_FRAMES)}
    axis = view.place((0, 0))[0]

    def picture(cells: bytearray, done: int, over: Sequence[Mark]) -> Grid:
        line = points[: done + 1] if len(points) <= MOST_TRACED else []
        marks = [Path(list(map(view.place, line)), "strong"), *over]
        explain = partial(why, view, points[: done + 1])
        signs = bytes(cells.translate(SIGNS))
        return Grid(view.width, signs, LEGEND, marks=marks, explain=explain)

    for at, cells in enumerate(_layers(view, points)):
        if at not in shown:
            continue
        (way, length), (x, y) = moves[at], points[at + 1]
        a, b = view.place(points[at]), view.place((x, y))
        over: list[Mark] = [Link(axis, -0.5, axis, view.height - 0.5, "muted")]
        if strips[at]:
            over.append(Rect(axis, a[1], *b, "ink", outline=True))
        over += [Link(*a, *b, "active"), Point(*b, "active")]
        yield Frame(
            f"{number(length)} m {WAYS[way]}: {_effect(way, length, x)}. "
            f"Total: {number(totals[at])}.",
            [picture(cells, at + 1, over)],
            {"x": x, "y": y, "Franja": strips[at], "Total": totals[at]},
            at + 1,
            state=partial(_corners, points[: at + 2]),
        )
    perimeter = sum(length for _, length in moves)
    yield Frame(
        f"Área, {number(area(moves))}; perímetro, {number(perimeter)}. Con "
        f"medio perímetro y 1 más, caben {number(answer)} m³.",
        [picture(cells, len(moves), [])],
        {"Área": area(moves), "Perímetro": perimeter},
        len(moves) + 1,
        answer,
        partial(_corners, points),
    )


def _effect(way: str, length: int, x: int) -> str:
    if way in "RL" or x == 0:
        return "no hay franja"
    width = f"({number(x)})" if x < 0 else number(x)
    return f"{'suma' if way == 'D' else 'resta'} {width} × {number(length)}"


def _framing(points: list[Corner]) -> View:
    xs, ys = zip(*points, strict=True)
    width, height = max(xs) - min(xs), max(ys) - min(ys)
    side = max(width, height)
    scale = 1 if side <= MOST_SIDE else side / SAMPLES
    across, down = round(width / scale) + 2, round(height / scale) + 2
    return View(min(xs), min(ys), scale, max(across, down // 3), down)


def _layers(view: View, points: list[Corner]) -> Iterator[bytearray]:
    """Tras cada tramo, cuántas franjas lleva cada cuadro, con su signo."""
    cells, axis = bytearray(view.width * view.height), view.line((0, 0))[0]
    for (i, start), (_, end) in pairwise(map(view.line, points)):
        change = DOWN if (start < end) == (axis < i) else UP
        left, right = sorted([axis, i])
        for j in range(min(start, end), max(start, end)):
            row = slice(j * view.width + left, j * view.width + right)
            cells[row] = cells[row].translate(change)
        yield cells


def why(view: View, points: list[Corner], i: int, j: int) -> Explanation:
    """Qué tramos han sumado o restado un cuadro."""
    axis, signs, marks = view.line((0, 0))[0], [], []
    for a, b in pairwise(points):
        (x, start), (_, end) = view.line(a), view.line(b)
        if (axis <= i) != (x <= i) and (start <= j) != (end <= j):
            signs.append((start < end) == (axis < x))
            marks.append(
                Link(*view.place(a), *view.place(b), "ink", arrow=True)
            )
    if not signs:
        return Explanation("Ninguna franja ha pasado por aquí.")
    added, taken = signs.count(True), signs.count(False)
    return Explanation(
        f"Sumado {count(added, 'vez', 'veces')} y restado "
        f"{count(taken, 'vez', 'veces')}: cuenta {number(added - taken)}.",
        marks=marks,
    )


def trench(plan: Plan) -> Frames:
    """La zanja de la parte 1, casilla a casilla, y después su interior."""
    moves = written(plan)
    answer, view, inside = _small(moves)
    legend = [
        Key("", "empty"),
        Key("Zanja", "strong"),
        Key("Este tramo", "active"),
        Key("Interior", "soft"),
    ]
    width, cells = (
        view.width + 1,
        bytearray((view.width + 1) * (view.height + 1)),
    )
    x, y = view.line((0, 0))
    for way, length in moves:
        for _ in range(length):
            x, y = x + STEPS[way][0], y + STEPS[way][1]
            cells[y * width + x] = 2
        dug = len(cells) - cells.count(0)
        yield Frame(
            f"{way} {length}: {length} m {WAYS[way]}. "
            f"Van {count(dug, 'casilla')}.",
            [Grid(width, bytes(cells), legend)],
        )
        cells = cells.replace(b"\2", b"\1")
    for x, y in inside:
        cells[y * width + x] = cells[y * width + x] or 3
    yield Frame(
        f"{cells.count(1)} de zanja y {cells.count(3)} de interior: {answer}.",
        [Grid(width, bytes(cells), legend)],
    )


def rim(plan: Plan) -> Frames:
    """Lo que le falta al polígono para llegar al borde de la zanja."""
    moves = written(plan)
    answer, view, inside = _small(moves)
    points = list(map(view.line, corners(moves)))
    steps = [STEPS[way] for way, _ in moves]
    # La mano a la que queda lo de fuera.
    side = (
        1 if sum(x * (j - y) for (x, y), (_, j) in pairwise(points)) > 0 else -1
    )
    outward = [(side * dy / 2, -side * dx / 2) for dx, dy in steps]
    core = [Rect(x, y, x + 1, y + 1, "soft") for x, y in sorted(inside)]
    bands, tips = [], []
    for at, ((x, y), (i, j)) in enumerate(pairwise(points)):
        (dx, dy), (px, py) = outward[at], outward[at - 1]
        bands.append(Rect(x, y, i + dx, j + dy, "pending"))
        if turn := px * dy - py * dx:
            role: Role = "c1" if turn * side > 0 else "c5"
            tips.append(Rect(x, y, x + dx + px, y + dy + py, role))
    signs = [
        tip._replace(label="+" if tip.role == "c1" else "−") for tip in tips
    ]
    missing = sum(tip.role == "c1" for tip in tips)
    lines: list[Mark] = [
        *(
            Link(x - 0.5, 0.5, x - 0.5, view.height - 0.5, "muted")
            for x in range(1, view.width + 1)
        ),
        *(
            Link(0.5, y - 0.5, view.width - 0.5, y - 0.5, "muted")
            for y in range(1, view.height + 1)
        ),
        Path(points, "ink"),
    ]
    legend = [
        Key("Polígono", "soft"),
        Key("Media zanja", "pending"),
        Key("Falta ¼", "c1"),
        Key("Sobra ¼", "c5"),
    ]
    perimeter = sum(length for _, length in moves)
    for caption, marks in [
        (f"El polígono mide {area(moves)}.", core),
        (
            f"Por fuera quedan {perimeter} medias casillas, "
            f"o {perimeter // 2} enteras.",
            core + bands,
        ),
        (
            f"Faltan {missing} cuartos y sobran {len(tips) - missing}: "
            f"{area(moves)} + {perimeter // 2} + 1 = {answer}.",
            core + bands + signs,
        ),
    ]:
        xs, ys = (0.3, view.width - 0.3), (view.height - 0.3, 0.3)
        aspect = view.width / view.height
        plot = diagram(
            xs, ys, [*marks, *lines], legend, same_scale=True, aspect=aspect
        )
        yield Frame(caption, [plot])


def _small(moves: list[Move]) -> tuple[int, View, set[Corner]]:
    """La capacidad de una laguna pequeña, su vista y los cuadros de dentro."""
    answer, points = measure(moves), corners(moves)
    view = _framing(points)
    if view.scale != 1:
        raise TooLarge("esta laguna no se puede dibujar casilla a casilla.")
    *_, cells = _layers(view, points)
    spots = (
        divmod(at, view.width) for at, layers in enumerate(cells) if layers
    )
    return answer, view, {(x, y) for y, x in spots}


def _corners(points: list[Corner]) -> str:
    heading = "Las esquinas visitadas, con x hacia la derecha e y hacia abajo"
    return titled(heading, (f"{x} {y}" for x, y in points))
