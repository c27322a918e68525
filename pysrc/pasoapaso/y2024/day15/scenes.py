"""El robot revuelve el almacén; de cerca, cada empujón y lo que lo frena."""

from collections.abc import Iterable
from functools import partial

from pasoapaso.scenes import (
    Explanation,
    Frame,
    Frames,
    Grid,
    Key,
    Link,
    Mark,
    Point,
    Role,
    allowed,
    boxed,
    budget,
    framed,
    grid_text,
    unlisted,
    window,
)
from pasoapaso.scenes.maps import Place, crop, stamped
from pasoapaso.spanish import count, number
from pasoapaso.states import last
from pasoapaso.y2024.day15 import solution
from pasoapaso.y2024.day15.program import OTHER_HALF, STEPS
from pasoapaso.y2024.day15.solution import Floor, Job, Load

MOST_FRAMES = 300
MOST_LABELLED = 24
CLOSE_UP = 18, 11
ARROWS = {"^": "↑", "v": "↓", "<": "←", ">": "→"}
FATES = [
    Key("Caja sin tocar", "soft"),
    Key("Ya movida", "strong"),
    Key("Empujada", "active"),
    Key("Atascada", "bad"),
]
LEGEND = [
    Key("", "empty", "."),
    Key("Muro", "plain", "#"),
    Key("Robot", "ink", "@"),
    Key("", "bad", "#"),
    *(Key("", fate.role, symbol) for fate in FATES for symbol in "O[]"),
    *FATES,
]
ROBOT, BRAKE, MOVED, PUSHED, STUCK = 2, 3, 7, 10, 13
CODES = str.maketrans(".#O[]", "\0\1\4\5\6")


def part1(job: Job) -> Frames:
    """Orden a orden o, si son muchas, el mayor empujón de cada tanda."""
    answer, shown = solution.part1(job), _chosen(job)
    floor, steps = solution.layout(job), job.steps
    cells, total = bytearray(_bytes(floor)), solution.gps(floor, job.width)
    robot = job.cells.index("@")
    camera = _place(job, robot)

    def frame(done: int, news: str, grid: Grid) -> Frame:
        x, y = _place(job, robot)
        return Frame(
            f"{news} Suma: {number(total)}.",
            _views(grid, camera, (x, y)),
            stats={"Orden": done, "Columna": x, "Fila": y, "Suma": total},
            step=done,
            answer=answer if done == len(job.orders) else None,
            state=partial(grid_text, grid),
        )

    yield frame(0, "Todo en su sitio.", _grid(job, cells, robot, {}))
    for at, (robot, load, wall) in enumerate(solution.obey(job, floor)):
        order, load = job.orders[at], load or {}
        (dx, dy), boxes = STEPS[order], _boxes(load)
        if wall is None:
            total += boxes * (100 * dy + dx)
            for cell in load:
                cells[cell] = 0
            load = {cell + steps[order]: load[cell] for cell in load}
            for cell, code in _coloured(load, MOVED).items():
                cells[cell] = code
        if at not in shown:
            continue
        x, y = _place(job, robot)
        over = _coloured(load, PUSHED if wall is None else STUCK)
        if wall is None:
            news = f"empuja {count(boxes, 'caja')}" if load else "avanza"
        else:
            over[wall] = BRAKE
            news = "choca con un muro"
            if load:
                news = f"un muro frena {count(boxes, 'caja')}"
        # La cámara solo se mueve cuando lo que pasa se le va del encuadre.
        ahead = x + 2 * dx, y + 2 * dy
        if abs(ahead[0] - camera[0]) > 4 or abs(ahead[1] - camera[1]) > 2:
            camera = ahead
        news = f"Orden {number(at + 1)}, {ARROWS[order]}: {news}."
        yield frame(at + 1, news, _grid(job, cells, robot, over))


def part2(job: Job) -> Frames:
    """Lo mismo, en el almacén ancho."""
    return part1(job.widened())


def widening(job: Job) -> Frames:
    """El almacén de cada parte, antes de empezar."""
    panels = []
    for each in job, job.widened():
        cells = _bytes(solution.layout(each))
        grid = _outlined(_grid(each, cells, each.cells.index("@"), {}))
        panels.append(grid._replace(legend=unlisted(LEGEND)))
    yield Frame(f"De {job.width} columnas a {2 * job.width}.", panels)


def tree(job: Job) -> Frames:
    """La última orden en el almacén ancho, a cámara lenta."""
    job = job.widened()
    floor, step = solution.layout(job), job.steps[job.orders[-1]]
    robot, _, _ = last(
        solution.obey(job._replace(orders=job.orders[:-1]), floor)
    )
    load, wall = solution.gather(floor, robot, step)
    cells, entries = _bytes(floor), list(load.items())
    links: list[Mark] = []

    def frame(caption: str, at: int, over: dict[int, int]) -> Frame:
        grid = _outlined(_grid(job, cells, at, over))
        # Sin los corchetes, que se confundirían con las flechas.
        keys = [Key("", key.role, key.symbol.strip("[]")) for key in LEGEND]
        marks = [*grid.marks, *links]
        return Frame(caption, [grid._replace(marks=marks, legend=keys)])

    def link(cell: int) -> Link:
        (x1, y1), (x2, y2) = _place(job, cell - step), _place(job, cell)
        dx, dy = (x2 - x1) / 4, (y2 - y1) / 4
        return Link(x1 + dx, y1 + dy, x2 - dx, y2 - dy, "ink", arrow=True)

    yield frame(f"Llega la orden {ARROWS[job.orders[-1]]}.", robot, {})
    for found in range(2, len(load) + 1, 2):
        links.append(link(entries[found - 2][0]))
        over = _coloured(dict(entries[:found]), PUSHED)
        yield frame(
            f"Apuntamos la caja {found // 2}, con sus dos mitades.", robot, over
        )
    if wall is not None:
        links.append(link(wall))
        over = _coloured(load, STUCK) | {wall: BRAKE}
        yield frame("Una mitad da con un muro: no se mueve nada.", robot, over)
        return
    links[:] = [link(cell) for cell in load if cell - step in (robot, *load)]
    caption = "Las demás mitades dan con suelo o con cajas ya apuntadas."
    yield frame(caption, robot, over)
    links.clear()
    landed = {cell + step: symbol for cell, symbol in entries}
    over = dict.fromkeys(load, 0) | _coloured(landed, MOVED)
    yield frame("Solo ahora se mueven, todas a la vez.", robot + step, over)


def why(job: Job, grid: Grid, x: int, y: int) -> Explanation:
    """Lo que vale una caja, o lo que haría el robot con cada orden."""
    floor = list(grid_text(grid).replace("\n", "").replace("@", "."))
    cell = y * job.width + x
    if grid.cells[cell] == ROBOT:
        options, cells = [], []
        for order, step in job.steps.items():
            load, wall = solution.gather(floor, cell, step)
            role: Role = "good" if wall is None else "bad"
            cells += [(*_place(job, at), role) for at in load]
            moves = f"empuja {_boxes(load)}" if load else "avanza"
            options.append(
                f"{ARROWS[order]} {moves if wall is None else 'choca'}"
            )
        return Explanation(f"El robot, ahora: {', '.join(options)}.", cells)
    if floor[cell] not in OTHER_HALF:
        return Explanation("Es un muro." if floor[cell] == "#" else "Es suelo.")
    left = x - (floor[cell] == "]")
    return Explanation(
        f"Esta caja vale 100 × {y} + {left} = {100 * y + left}.",
        marks=[
            Link(0, y, left - 0.5, y, "c1"),
            Link(left, 0, left, y - 0.5, "c1"),
        ],
    )


def _chosen(job: Job) -> set[int]:
    """De cada tanda de órdenes, la que más cajas mueve; y la última."""
    most = allowed(budget(MOST_FRAMES, len(job.cells)))
    outcomes = solution.obey(job, solution.layout(job))
    sizes = [len(load or ()) * (2 - bool(wall)) for _, load, wall in outcomes]
    turns, batch = range(len(sizes)), -(-len(sizes) // most)
    batches = (turns[at : at + batch] for at in turns[::batch])
    return {turns[-1], *(max(each, key=sizes.__getitem__) for each in batches)}


def _views(grid: Grid, camera: Place, robot: Place) -> list[Grid]:
    """El almacén entero y, si no se leen sus símbolos, un primer plano."""
    if max(grid.width, grid.height) <= MOST_LABELLED:
        return [_outlined(grid)]
    xs, ys = map(window, (grid.width, grid.height), camera, CLOSE_UP)
    lens = boxed(xs[0], ys[0], len(xs), len(ys))
    near = crop(grid, camera, *CLOSE_UP)._replace(legend=unlisted(grid.legend))
    return [grid._replace(marks=[lens, Point(*robot, "ink")]), _outlined(near)]


def _grid(
    job: Job, cells: Iterable[int], robot: int, over: dict[int, int]
) -> Grid:
    stamps = [
        (_place(job, at), code) for at, code in (over | {robot: ROBOT}).items()
    ]
    grid = stamped(Grid(job.width, bytes(cells), LEGEND), stamps)
    return grid._replace(explain=partial(why, job, grid))


def _outlined(grid: Grid) -> Grid:
    """Con un marco que junta las dos mitades de cada caja."""
    marks = []
    for at, code in enumerate(grid.cells):
        y, x = divmod(at, grid.width)
        if LEGEND[code].symbol == "[" and x + 1 < grid.width:
            marks.append(framed(x, y, 0.42)._replace(x2=x + 1.42))
    return grid._replace(marks=marks)


def _bytes(floor: Floor) -> bytes:
    return "".join(floor).translate(CODES).encode()


def _coloured(load: Load, first: int) -> dict[int, int]:
    return {cell: first + "O[]".index(symbol) for cell, symbol in load.items()}


def _boxes(load: Load) -> int:
    return sum(symbol != "]" for symbol in load.values())


def _place(job: Job, cell: int) -> Place:
    return cell % job.width, cell // job.width
