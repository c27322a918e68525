"""Los robots en su sala, y las dos curvas que delatan el dibujo."""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from math import prod

from pasoapaso.limits import afford
from pasoapaso.scenes import (
    Axis,
    Explanation,
    Frame,
    Frames,
    Grid,
    Key,
    Link,
    Mark,
    Path,
    Plot,
    Point,
    Span,
    Table,
    allowed,
    framed,
)
from pasoapaso.scenes.maps import stamped
from pasoapaso.spanish import count, first_few, number
from pasoapaso.y2024.day14.solution import (
    Cell,
    Robot,
    Room,
    confirmed,
    housed,
    is_picture,
    spreads,
    tightest,
)

MOST_FRAMES = 100
MOST_LABELLED = 25
MOST_NAMED = 4

FLOOR = Key("", "empty")
ROBOTS = [FLOOR, Key("Robot", "strong")]
PICTURE = [FLOOR, Key("Del dibujo", "good"), Key("Suelto", "plain")]
QUADRANTS = [
    FLOOR,
    Key("", "c1"),
    Key("", "c2"),
    Key("", "c3"),
    Key("", "c4"),
    Key("En la cruz: no cuenta", "ink"),
    Key("", "muted"),
]
AXES = Key("Columnas (x)", "c1"), Key("Filas (y)", "c2")


def part1(
    robots: list[Robot],
    *,
    width: int = 101,
    height: int = 103,
    seconds: int = 100,
) -> Frames:
    """Los robots saltan de cuadrante en cuadrante; solo cuenta el final."""
    room = _drawable(robots, width, height)
    ground = bytes(
        6 * (room.quadrant((x, y)) is None)
        for y in range(height)
        for x in range(width)
    )
    for second in [*range(min(seconds, allowed(MOST_FRAMES))), seconds]:
        found = map(room.quadrant, room.at(second))
        inks = [5 if quadrant is None else quadrant + 1 for quadrant in found]
        crowds = [inks.count(ink) for ink in range(1, 5)]
        a, b, c, d = (
            Span(number(crowd), key.role)
            for crowd, key in zip(crowds, QUADRANTS[1:5], strict=True)
        )
        rows: list[list[str | Span]] = [["Arriba", a, b], ["Abajo", c, d]]
        factors, factor = " × ".join(map(number, crowds)), prod(crowds)
        yield Frame(
            f"Segundo {number(second)}: {factors} = {number(factor)}.",
            [
                _floor(room, second, QUADRANTS, inks, ground),
                Table(["Robots", "Izquierda", "Derecha"], rows),
            ],
            {"Segundo": second, "En la cruz": inks.count(5), "Factor": factor},
            step=second,
            answer=factor if second == seconds else None,
            state=partial(_counts, room, second),
        )


def part2(
    robots: list[Robot], *, width: int = 101, height: int = 103
) -> Frames:
    """Una vuelta de cada eje, unos saltos, y el último segundo, despacio."""
    room = _drawable(robots, width, height)
    across, down = spreads(room)
    goal, lap = tightest(across, down), max(width, height)
    first_x, first_y = goal % width, goal % height
    curves = [[s // len(robots) ** 2 for s in axis] for axis in (across, down)]

    def frame(caption: str, second: int, grid: Grid, known: int = lap) -> Frame:
        x, y = curves[0][second % width], curves[1][second % height]
        return Frame(
            caption,
            [grid, _chart(curves, second, known)],
            {"Segundo": second, "Varianza de x": x, "Varianza de y": y},
            state=partial(_counts, room, second),
        )

    for second in range(lap):
        news = [
            f" Las {axis} se aprietan en el {first}."
            for first, axis in sorted(
                [(first_x, "columnas"), (first_y, "filas")]
            )
            if first <= second
        ]
        caption = f"Segundo {second}.{''.join(news) or ' Medimos cada eje.'}"
        yield frame(caption, second, _floor(room, second), second + 1)
    for second in range(first_x, goal, width):
        caption = (
            f"Saltamos de {width} en {width}. En el segundo {number(second)}, "
            f"las filas van por el {second % height}; buscamos el {first_y}."
        )
        yield frame(caption, second, _floor(room, second))
    cells = room.at(goal)
    if not is_picture(cells):
        caption = (
            f"Segundo {number(goal)}: es lo más juntos que llegan a estar."
        )
        yield frame(caption, goal, _floor(room, goal))
    confirmed(room, goal)
    inks = _picture_inks(cells)
    fastest = max(abs(speed) for robot in robots for speed in robot[2:])
    slow = 2 * lap // 3 if goal else 0
    for left in range(slow, 0, -1):
        # Las casillas que le faltan al más rápido, que frena al llegar.
        distance = 0.6 + (left / slow) ** 2 * lap / 3
        grid = _gliding(room, goal - distance / fastest, inks)
        caption = f"A cámara lenta, justo antes del segundo {number(goal)}…"
        yield Frame(caption, [grid, _chart(curves, goal, lap)])
    caption = f"Segundo {number(goal)}: los dos ejes a la vez. ¡Ahí está!"
    last = frame(caption, goal, _floor(room, goal, PICTURE, inks))
    yield last._replace(answer=goal)


def stroll(robots: list[Robot], *, width: int, height: int) -> Frames:
    """El primer robot, con la flecha del salto que va a dar."""
    room = Room(robots[:1], width, height)
    x, y, vx, vy = robots[0]
    for second in range(12):
        (start,), (end,) = room.at(second), room.at(second + 1)
        marks: list[Mark] = [framed(*end, role="active")]
        # Si cruza una pared, son dos flechas: la que sale y la que entra.
        for x1, y1 in sorted({start, (end[0] - vx, end[1] - vy)}):
            marks.append(Link(x1, y1, x1 + vx, y1 + vy, "active", arrow=True))
        yield Frame(
            f"Segundo {second}: x = {_working(x, vx, second, width)}; "
            f"y = {_working(y, vy, second, height)}.",
            [
                _floor(room, second)._replace(
                    marks=marks,
                    columns=list(map(str, range(width))),
                    rows=list(map(str, range(height))),
                )
            ],
        )


def bands(robots: list[Robot]) -> Frames:
    """Los dos segundos de la primera vuelta que no son solo ruido."""
    room = Room(robots, 101, 103)
    goal = tightest(*spreads(room))
    yield Frame(
        "Dos fotos raras entre las primeras 103.",
        [
            _floor(room, second)._replace(title=f"Segundo {second}")
            for second in (goal % room.width, goal % room.height)
        ],
    )


def clocks(robots: list[Robot], *, width: int, height: int) -> Frames:
    """Todos los segundos, en filas de `width`: cada eje marca los suyos."""
    goal = tightest(*spreads(Room(robots, width, height)))
    seconds = range(width * height)
    kinds = bytes(
        ((t - goal) % width == 0) + 2 * ((t - goal) % height == 0)
        for t in seconds
    )
    legend = [FLOOR, *AXES, Key("Las dos", "good")]
    labels = [str(t) if kinds[t] else "" for t in seconds]

    def why(x: int, y: int) -> Explanation:
        t = y * width + x
        return Explanation(
            f"En el segundo {t}, las columnas están como en el {t % width}, y "
            f"las filas, como en el {t % height}."
        )

    yield Frame(
        f"Las dos series solo coinciden en el {goal}.",
        [Grid(width, kinds, legend, labels=labels, explain=why)],
    )


def _drawable(robots: list[Robot], width: int, height: int) -> Room:
    afford("Dibujar tantos robots", operations=len(robots) * 4000)
    return housed(robots, width, height)


def _floor(
    room: Room,
    second: int,
    legend: Sequence[Key] = ROBOTS,
    inks: Sequence[int] = (),
    ground: bytes = b"",
) -> Grid:
    """La sala en ese segundo. `inks` da el byte de cada robot."""
    width, cells = room.width, room.at(second)
    grid = Grid(width, ground or bytes(width * room.height), legend)
    if max(width, room.height) <= MOST_LABELLED:
        labels = [""] * len(grid.cells)
        for (x, y), crowd in Counter(cells).items():
            labels[y * width + x] = str(crowd)
        grid = grid._replace(labels=labels)
    grid = stamped(grid, zip(cells, inks or [1] * len(cells), strict=True))
    return grid._replace(explain=partial(_why, room, second))


def _gliding(room: Room, time: float, inks: list[int]) -> Grid:
    """Entre dos segundos, como si los robots rodaran en vez de saltar."""
    robots, width, height = room
    cells = [
        (round(x + vx * time) % width, round(y + vy * time) % height)
        for x, y, vx, vy in robots
    ]
    grid = Grid(width, bytes(width * height), PICTURE)
    return stamped(grid, zip(cells, inks, strict=True))


def _picture_inks(cells: list[Cell]) -> list[int]:
    """Es del dibujo el robot que forma, con otros dos, una línea de tres."""
    taken, lined = set(cells), set()
    for x, y in taken:
        for i, j in (0, 1), (1, 0), (1, 1), (1, -1):
            if (trio := {(x - i, y - j), (x, y), (x + i, y + j)}) <= taken:
                lined |= trio
    return [1 if cell in lined else 2 for cell in cells]


def _chart(curves: list[list[int]], second: int, known: int) -> Plot:
    """Las varianzas ya medidas, y por dónde va cada eje en su vuelta."""
    marks: list[Mark] = []
    for values, key in zip(curves, AXES, strict=True):
        now = second % len(values)
        marks.append(Path(list(enumerate(values[:known])), key.role))
        marks.append(Point(now, values[now], key.role, key.label[-2]))
    x = Axis(0, max(map(len, curves)), "Segundo de cada vuelta")
    y = Axis(0, 1 + 1.1 * max(map(max, curves)), "Varianza")
    return Plot(x, y, marks, AXES, aspect=1.6)


def _why(room: Room, second: int, x: int, y: int) -> Explanation:
    lines = [n for n, at in enumerate(room.at(second), 1) if at == (x, y)]
    if not lines:
        return Explanation(f"En ({x}, {y}) no hay nadie en este segundo.")
    x0, y0, vx, vy = room.robots[lines[0] - 1]
    who = f"Es el robot de la línea {lines[0]}"
    if len(lines) > 1:
        who = (
            f"Hay {count(len(lines), 'robot')}, los de las líneas "
            f"{first_few(lines, MOST_NAMED)}. Para el primero"
        )
    return Explanation(
        f"{who}: x = {_working(x0, vx, second, room.width)}; "
        f"y = {_working(y0, vy, second, room.height)}."
    )


def _working(start: int, speed: int, second: int, size: int) -> str:
    """«(3 − 5 × 2) % 11 = 4»."""
    move = f"{'−' if speed < 0 else '+'} {abs(speed)} × {second}"
    return f"({start} {move}) % {size} = {(start + speed * second) % size}"


def _counts(room: Room, second: int) -> str:
    """Cuántos robots hay en cada casilla; «+» si no caben en una cifra."""
    crowds = Counter(room.at(second))
    return "\n".join(
        "".join(".123456789+"[min(crowds[x, y], 10)] for x in range(room.width))
        for y in range(room.height)
    )
