"""Las bolas ruedan casilla a casilla, y luego vuelta a vuelta."""

from collections.abc import Iterator
from functools import partial, reduce
from itertools import chain, islice, pairwise
from operator import or_

from pasoapaso.bits import Board, positions
from pasoapaso.scenes import (
    CATEGORIES,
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
    Rect,
    budget,
    framed,
    grid_text,
    paint,
    spread,
    thin,
)
from pasoapaso.spanish import count, listing, number
from pasoapaso.y2023.day14.solution import (
    Dish,
    Orbit,
    leaps,
    load,
    metered,
    orbit,
    roll,
    spun,
)

MOST_FRAMES = 250
MOST_LABELLED = 20
SIDES = {"norte": (0, -1), "oeste": (-1, 0), "sur": (0, 1), "este": (1, 0)}
STOP, FLOOR, BALL, MOVED = range(4)
LEGEND = [
    Key("Tope", "plain", "#"),
    Key("", "empty"),
    Key("Bola", "c1", "●"),
    Key("Bola recién llegada", "active", "●"),
]
PLOTTED = [Key("Carga", "c1"), Key("El ciclo", "pending")]


def part1(dish: Dish) -> Frames:
    """Todas las bolas ruedan hacia el norte, una casilla cada vez."""
    for done, balls, moved, is_last in _rolling(dish, dish.balls, "norte", 100):
        weight = load(dish, balls)
        grid = _grid(dish, balls, moved, "norte")
        if dish.height <= MOST_LABELLED:
            grid = grid._replace(rows=[*map(str, range(dish.height, 0, -1))])
        rolling = moved.bit_count()
        news = (
            "Sube 1 bola" if rolling == 1 else f"Suben {number(rolling)} bolas"
        )
        if not rolling:
            news = "Ya nada se mueve" if is_last else "Al empezar"
        yield Frame(
            f"{news}: la carga es {number(weight)}.",
            [grid],
            {"Ruedan": rolling, "Carga": weight},
            step=done,
            answer=weight if is_last else None,
            state=partial(_text, grid),
        )


def part2(dish: Dish, *, spins: int = 1_000_000_000) -> Frames:
    """La primera vuelta, a cámara lenta; las demás, de una en una."""
    found = orbit(metered(dish), spins)
    states = found.states + found.states[found.start :][:1]
    loads = [load(dish, balls) for balls in states]
    points = spread(loads, 300)
    for frame in first_spin(dish):
        plot = _plot(points, 0, loads[0])
        yield frame._replace(panels=[*frame.panels, plot], step=0)
    most = budget(MOST_FRAMES, dish.stride * dish.height)
    for at, (before, balls) in thin(pairwise(states), most):
        done, moved = at + 1, balls & ~before
        grid = _grid(dish, balls, moved, "norte")
        closes = done == len(found.states)
        news = f"Bolas en un sitio nuevo: {number(moved.bit_count())}."
        if closes:
            news = f"¡Todo está como tras la vuelta {number(found.start)}!"
        yield Frame(
            f"Vuelta {number(done)}: carga {number(loads[done])}. {news}",
            [grid, _plot(points, done, loads[done], found if closes else None)],
            {"Vuelta": done, "Carga": loads[done]},
            step=done,
            state=partial(_text, grid),
        )
    same = found.like(spins)
    grid = _grid(dish, states[same], 0, "norte")
    news = f"Tras {count(spins, 'vuelta')}"
    if found.period:
        # Junto a la caída del principio, el vaivén del ciclo no se apreciaría.
        end = found.start + 3 * found.period
        near = range(max(found.start - found.period // 2, 0), end + 1)
        points = [(n, loads[found.like(n)]) for _, n in spread(near, 300)]
        news = (
            f"El ciclo dura {count(found.period, 'vuelta')}, y la "
            f"{number(spins)} es como la {number(same)}"
        )
    yield Frame(
        f"{news}: la carga es {number(loads[same])}.",
        [grid, _plot(points, same, loads[same], found)],
        step=len(states) - 1,
        answer=loads[same],
        state=partial(_text, grid),
    )


def first_spin(dish: Dish) -> Frames:
    """Las cuatro inclinaciones de una vuelta."""
    start = dish.balls
    for side in SIDES:
        for _, balls, moved, is_last in _rolling(dish, start, side, 32):
            grid = _grid(dish, balls, moved, side)
            grid = grid._replace(marks=[_low_edge(grid, side)])
            news = "todo quieto" if is_last else "las bolas ruedan"
            yield Frame(
                f"Primera vuelta, hacia el {side}: {news}.",
                [grid],
                state=partial(_text, grid),
            )
        start = balls


def twins(dish: Dish, *, one: int, other: int) -> Frames:
    """Dos vueltas con la misma carga, y las que las siguen."""
    states = list(islice(spun(dish), other + 3))
    for more in range(3):
        pair = one + more, other + more
        a, b = (states[done] for done in pair)
        legend = [*LEGEND[:MOVED], Key("Solo está en esta", "active", "●")]
        yield Frame(
            f"Cargas: {load(dish, a)} y {load(dish, b)}.",
            [
                Grid(
                    dish.stride - 1,
                    _cells(dish, *own),
                    legend,
                    f"Vuelta {done}",
                )
                for done, own in zip(
                    pair, [(a, a & ~b), (b, b & ~a)], strict=True
                )
            ],
        )


def carousels(dish: Dish) -> Frames:
    """Ya en el ciclo, cada bola inquieta lleva el color de su periodo."""
    found = orbit(metered(dish), 10**9)
    lap, period = found.states[found.start :], found.period
    zones, left = {}, dish.floor
    for own in (n for n in range(1, period + 1) if period % n == 0):
        changes = (
            a ^ b for a, b in zip(lap, lap[own:] + lap[:own], strict=True)
        )
        if zone := left & ~reduce(or_, changes):
            zones[own], left = zone, left & ~zone
    del zones[1]
    legend = [
        Key("Tope", "plain"),
        LEGEND[FLOOR],
        Key("Siempre igual", "muted"),
    ]
    legend += [
        Key(f"Cada {n}", c, str(n))
        for n, c in zip(zones, CATEGORIES, strict=False)
    ]
    tracks = [
        framed(at % dish.stride, at // dish.stride, role=role)
        for zone, role in zip(zones.values(), CATEGORIES, strict=False)
        for at in positions(zone)
    ]
    for done, balls in enumerate(lap, found.start):
        layers = [dish.floor, balls]
        for rank, zone in enumerate(zones.values(), 1):
            layers += [balls & zone] * rank
        cells = paint(layers, dish.stride - 1, dish.height, dish.stride)
        yield Frame(
            f"Vuelta {done}. Hay ritmos de {listing(zones)} vueltas, y todo "
            f"coincide cada {period}.",
            [Grid(dish.stride - 1, cells, legend, marks=tracks)],
        )


def race(dish: Dish) -> Frames:
    """Una fila rueda hacia el oeste, de uno en uno y a saltos."""
    jumps, width = leaps(dish, 1), dish.stride - 1
    grids = []
    for title, used in ("De uno en uno", jumps[-1:]), ("A saltos", jumps):
        states = [dish.balls, *roll(dish.balls, used, False)]
        rows = (_cells(dish, b, b & ~a) for a, b in pairwise(states))
        title = f"{title}: {count(len(states) - 2, 'paso')}"
        grids.append(Grid(width, b"".join(rows), LEGEND, title))
    yield Frame("Cada renglón es un paso, de arriba abajo.", grids)


def _rolling(
    dish: Dish, balls: Board, side: str, most: int
) -> Iterator[tuple[int, Board, Board, bool]]:
    """Por paso: su número, las bolas, las recién llegadas y si es el último."""
    dx, dy = SIDES[side]
    jumps = leaps(dish, dish.stride if dy else 1)[-1:]
    most = budget(most, dish.stride * dish.height, 20_000 * most)
    moments = pairwise(chain([balls], roll(balls, jumps, dx + dy > 0)))
    for done, (before, balls) in thin(moments, most):
        yield done, balls, balls & ~before, False
    yield done + 1, balls, 0, True


def _low_edge(grid: Grid, side: str) -> Rect:
    """Una barra en el borde hacia el que se inclina."""
    right, bottom = grid.width - 0.5, grid.height - 0.5
    thick = max(grid.width, grid.height) / 90
    return {
        "norte": Rect(-0.5, -0.5, right, thick - 0.5, "ink"),
        "oeste": Rect(-0.5, -0.5, thick - 0.5, bottom, "ink"),
        "sur": Rect(-0.5, bottom - thick, right, bottom, "ink"),
        "este": Rect(right - thick, -0.5, right, bottom, "ink"),
    }[side]


def _cells(dish: Dish, balls: Board, moved: Board) -> bytes:
    layers = dish.floor, balls, moved
    return paint(layers, dish.stride - 1, dish.height, dish.stride)


def _grid(dish: Dish, balls: Board, moved: Board, side: str) -> Grid:
    grid = Grid(dish.stride - 1, _cells(dish, balls, moved), LEGEND)
    return grid._replace(explain=partial(_why, grid, side))


def _text(grid: Grid) -> str:
    return grid_text(
        grid._replace(legend=[Key("", "empty", c) for c in "#.OO"])
    )


def _why(grid: Grid, side: str, x: int, y: int) -> Explanation:
    """Adónde irá una bola al inclinar hacia ese lado."""
    byte = grid.cells[y * grid.width + x]
    if byte < BALL:
        stop = "Es un tope: no se mueve ni pesa, y nada lo atraviesa."
        return Explanation(stop if byte == STOP else "Es un hueco.")
    (dx, dy), ahead = SIDES[side], []
    i, j = x + dx, y + dy
    while 0 <= i < grid.width and 0 <= j < grid.height:
        if (byte := grid.cells[j * grid.width + i]) == STOP:
            break
        ahead.append(byte)
        i, j = i + dx, j + dy
    gaps = ahead.count(FLOOR)
    text = f"Aquí pesa {grid.height - y}. Hacia el {side}, "
    if not gaps:
        return Explanation(text + "no le queda ningún hueco.")
    end = x + gaps * dx, y + gaps * dy
    return Explanation(
        text + f"rodará tantas casillas como huecos tiene delante: {gaps}.",
        [(*end, "ink")],
        [Link(x + dx / 2, y + dy / 2, *end, "ink", arrow=True)],
    )


def _plot(
    points: list[tuple[int, int]],
    done: int,
    now: int,
    found: Orbit | None = None,
) -> Plot:
    """La carga hasta esa vuelta o, con `found`, entera y con su ciclo."""
    loads = [weight for _, weight in points]
    margin = (max(loads) - min(loads)) // 12 + 1
    y = Axis(min(loads) - margin, max(loads) + margin, "Carga")
    marks: list[Mark] = []
    if found and found.period:
        marks += [
            Rect(found.start, y.low, len(found.states), y.high, "pending")
        ]
    so_far = [point for point in points if found or point[0] <= done]
    marks += [Path(so_far, "c1"), Point(done, now, "ink")]
    return Plot(
        Axis(points[0][0], points[-1][0], "Vuelta"),
        y,
        marks,
        PLOTTED,
        aspect=1.4,
    )
