"""Cada región entre las dos cotas, y los regalos buscando su sitio."""

from bisect import bisect
from functools import partial
from itertools import accumulate, pairwise
from operator import mul

from pasoapaso.bits import positions
from pasoapaso.scenes import (
    CATEGORIES,
    Axis,
    Explanation,
    Frame,
    Frames,
    Grid,
    Key,
    Mark,
    Path,
    Plot,
    Point,
    Rect,
    boxed,
    framed,
    thin,
    titled,
)
from pasoapaso.scenes.maps import Place, stamped
from pasoapaso.scenes.tallies import tally
from pasoapaso.spanish import count, number
from pasoapaso.states import last
from pasoapaso.y2025.day12 import program, solution
from pasoapaso.y2025.day12.solution import Farm, Origins, Region, State

MOST_SIDE = 56
MOST_LABELLED = 20
LEGEND = [
    Key("", "empty"),
    Key("", "muted"),
    Key("", "bad", "×"),
    Key("", "pending", "·"),
    *(Key("", role) for role in CATEGORIES),
]
OUTSIDE, FREE, EXCESS, GAP, GIFT = range(5)
Gift = list[Place]


def part1(farm: Farm) -> Frames:
    """Región a región: qué la decide, y cómo quedan sus regalos."""
    regions, meter = farm.regions, solution.patience()
    verdicts = [solution.fits(farm, region, meter) for region in regions]
    spots = [_spot(farm, region) for region in regions]
    width = min(max(region.width for region in regions), MOST_SIDE)
    height = min(max(region.height for region in regions) + 1, MOST_SIDE)
    for line in tally(verdicts, ("Región", "Con sitio"), most=60):
        region, done = regions[line.at], line.at + 1
        reason, gifts = _arranged(farm, region)
        grid = _floor(region, gifts, width, height)
        if farm.spare(region) < 0:
            grid = _flooded(grid, farm, region)
        elif grid.labels and solution.by_bounds(farm, region):
            grid = grid._replace(marks=[*grid.marks, *_boxes(region)])
        yield line.frame(
            f"Región {number(done)}: {reason} Con sitio: {number(line.total)}.",
            [grid, _chart(spots, verdicts, done)],
            partial(_verdicts, verdicts, done),
            {"Regalos": sum(region.counts), "Sobran": farm.spare(region)},
        )


def poses(farm: Farm) -> Frames:
    """Las posturas distintas de cada forma."""
    for kind, shape in enumerate(farm.shapes):
        found = sorted(map(sorted, program.poses(shape)))
        cells, marks = [], []
        for at, pose in enumerate(found):
            left = at % 4 * 4 - min(x for _, x in pose)
            top = at // 4 * 4
            cells += [((left + x, top + y), GIFT + kind % 6) for y, x in pose]
            marks.append(framed(left, top))
        grid = Grid(15, bytes(15 * 7), LEGEND, marks=marks)
        caption = f"La forma {kind} tiene {count(len(found), 'postura')}."
        yield Frame(caption, [stamped(grid, cells)])


def search(farm: Farm, *, region: int = 1) -> Frames:
    """La búsqueda en una región, estado por estado."""
    chosen = farm.regions[region - 1]
    origins: Origins = {}
    states = list(solution.search(farm, chosen, solution.patience(), origins))
    for step, state in thin(states):
        free, left, spare = state
        gifts = _pieces(chosen, origins, state)
        grid = _floor(chosen, gifts, chosen.width, chosen.height)
        back = step and origins[state] != states[step - 1]
        move = "Ponemos un regalo."
        if gifts and len(gifts[-1]) == 1:
            move = "Dejamos un hueco."
        news = f"Por colocar: {sum(left)}. Huecos permitidos: {spare}."
        if any(left):
            cursor = framed(*_places(chosen, free)[0], 0.4)
            grid = grid._replace(marks=[*grid.marks, cursor])
        if step == len(states) - 1:
            news = "No queda qué probar." if any(left) else "¡Caben todos!"
        opening = (
            "Marcha atrás. " * bool(back) + move if step else "Suelo vacío."
        )
        yield Frame(f"{opening} {news}", [grid], step=step)


def _arranged(farm: Farm, region: Region) -> tuple[str, list[Gift]]:
    """Lo que decide la región y, si caben, dónde va cada regalo."""
    gifts, spare = count(sum(region.counts), "regalo"), farm.spare(region)
    if solution.by_bounds(farm, region):
        reason = f"{gifts} para {count(region.boxes, 'caja')}; caben."
        return reason, _boxed(farm, region)
    if spare < 0:
        lack = count(-spare, "casilla")
        return f"con {gifts}, el suelo se queda corto por {lack}.", []
    origins: Origins = {}
    end = last(solution.search(farm, region, solution.patience(), origins))
    if any(end[1]):
        return f"hay área para {gifts}, pero no hay manera de encajarlos.", []
    reason = f"{gifts} y {count(region.boxes, 'caja')}, pero encajados caben."
    return reason, _pieces(region, origins, end)


def _boxed(farm: Farm, region: Region) -> list[Gift]:
    """Un regalo en cada caja, por filas, en el rincón que se dibuja."""
    across, down = (min(side, MOST_SIDE) // 3 for side in region[:2])
    pairs = zip(farm.shapes, region.counts, strict=True)
    shapes = [s for s, amount in pairs for _ in range(min(amount, 400))]
    corners = [(3 * x, 3 * y) for y in range(down) for x in range(across)]
    return [
        [(left + x, top + y) for y, x in sorted(shape)]
        for shape, (left, top) in zip(shapes, corners, strict=False)
    ]


def _boxes(region: Region) -> list[Mark]:
    """El contorno de cada caja de 3 × 3."""
    return [
        boxed(x, y, 3, 3)
        for y in range(0, region.height - 2, 3)
        for x in range(0, region.width - 2, 3)
    ]


def _places(region: Region, board: int) -> list[Place]:
    """Las casillas de un tablero, con la región tal como venía."""
    cells = [divmod(at, min(region[:2]) + 2) for at in positions(board)]
    return cells if region.width > region.height else [c[::-1] for c in cells]


def _pieces(region: Region, origins: Origins, state: State) -> list[Gift]:
    """Lo que se tapó en cada decisión: un regalo, o un hueco suelto."""
    trail = [state]
    while trail[-1] in origins:
        trail.append(origins[trail[-1]])
    return [_places(region, a[0] ^ b[0]) for a, b in pairwise(trail[::-1])]


def _floor(region: Region, pieces: list[Gift], width: int, height: int) -> Grid:
    row = bytes([FREE]) * min(region.width, width)
    cells = row.ljust(width, b"\0") * min(region.height, height)
    gifts = [piece for piece in pieces if len(piece) > 1]
    owners = {cell: at for at, gift in enumerate(gifts) for cell in gift}
    stamps = {piece[0]: GAP for piece in pieces}
    # Con este desfase, dos cajas vecinas nunca repiten color.
    across = max(min(region.width, MOST_SIDE) // 3, 1)
    shift = 3 * (across % 6 == 0)
    for cell, at in owners.items():
        stamps[cell] = GIFT + (at + at // across * shift) % 6
    title = f"{number(region.width)} × {number(region.height)}"
    if region.width > width or region.height > height:
        title += " (solo un rincón)"
    grid = Grid(width, cells.ljust(width * height, b"\0"), LEGEND, title)
    seen = [(c, b) for c, b in stamps.items() if c[0] < width and c[1] < height]
    edge = boxed(0, 0, min(region.width, width), min(region.height, height))
    grid = stamped(grid, seen)._replace(marks=[edge])
    if max(width, height) <= MOST_LABELLED:
        places = [(x, y) for y in range(height) for x in range(width)]
        labels = [
            str(owners[cell] + 1) if cell in owners else LEGEND[byte].symbol
            for cell, byte in zip(places, grid.cells, strict=True)
        ]
        grid = grid._replace(labels=labels)
    return grid._replace(explain=partial(why, grid, gifts))


def _flooded(grid: Grid, farm: Farm, region: Region) -> Grid:
    """Los regalos, derretidos forma por forma: llenan el suelo y rebosan."""
    levels = list(accumulate(map(mul, region.counts, farm.areas)))
    cells = bytearray(grid.cells)
    for y in range(min(region.height + 1, grid.height)):
        for x in range(min(region.width, grid.width)):
            kind = bisect(levels, y * region.width + x)
            if kind < len(levels):
                is_spilt = y == region.height
                cells[y * grid.width + x] = (
                    EXCESS if is_spilt else GIFT + kind % 6
                )
    title = f"{grid.title}, con los regalos derretidos"
    grid = grid._replace(cells=bytes(cells), labels=(), title=title)
    return grid._replace(explain=partial(why, grid, []))


def why(grid: Grid, gifts: list[Gift], x: int, y: int) -> Explanation:
    """Qué hay en una casilla."""
    for at, gift in enumerate(gifts, 1):
        if (x, y) in gift:
            seen = [c for c in gift if c[0] < grid.width and c[1] < grid.height]
            text = f"Es del regalo {at}, que ocupa {len(gift)} casillas."
            return Explanation(text, [(*cell, "ink") for cell in seen])
    texts = {
        OUTSIDE: "Queda fuera de la región.",
        FREE: "Suelo libre.",
        EXCESS: "Ni derritiendo los regalos hay suelo para esta casilla.",
        GAP: "Aquí hemos gastado una sola casilla, y seguido con la siguiente.",
        GIFT: "Cada color es todo lo que ocupan los regalos de una forma.",
    }
    return Explanation(texts[min(grid.cells[y * grid.width + x], GIFT)])


def _spot(farm: Farm, region: Region) -> tuple[float, float]:
    """Regalos por caja y porcentaje del suelo, sin salirse de la gráfica."""
    gifts, floor = sum(region.counts), region.width * region.height
    crowding = (
        min(gifts, 4 * region.boxes) / region.boxes if region.boxes else 4
    )
    needed = min(floor - farm.spare(region), 2 * floor)
    return crowding if gifts else 0, min(100 * needed / floor, 135)


def _chart(
    spots: list[tuple[float, float]], verdicts: list[bool], done: int
) -> Plot:
    right = max(1.6, *(x for x, _ in spots)) * 1.1
    seen = list(zip(spots[:done], verdicts, strict=False))
    marks: list[Mark] = [
        Rect(0, 0, 1, 100, "soft", "Hay cajas"),
        Rect(0, 100, right, 140, "pending", "Falta área"),
        Rect(1, 0, right, 50, "empty", "A buscar"),
        Rect(1, 50, right, 100, "empty"),
        Path([spot for spot, fits in seen if fits], "good", dotted=True),
        Path([spot for spot, fits in seen if not fits], "bad", dotted=True),
        Point(*spots[done - 1], "ink"),
    ]
    legend = Key("Caben", "good"), Key("No caben", "bad"), Key("Actual", "ink")
    x, y = Axis(0, right, "Regalos por caja"), Axis(0, 140, "% del suelo")
    return Plot(x, y, marks, legend, aspect=1.3)


def _verdicts(verdicts: list[bool], done: int) -> str:
    answers = ("sí" if verdict else "no" for verdict in verdicts[:done])
    return titled("Si caben los regalos de cada región", answers)
