"""El suelo y sus rectángulos: baldosa a baldosa si es pequeño, o en plano."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import accumulate, groupby, product

from pasoapaso.scenes import (
    Axis,
    Explanation,
    Frame,
    Frames,
    Grid,
    Key,
    Link,
    Mark,
    Panel,
    Path,
    Plot,
    Point,
    Rect,
    Role,
    budget,
    highlights,
    thin,
    titled,
    unlisted,
)
from pasoapaso.scenes.maps import stamped
from pasoapaso.spanish import FIXED_SPACE, count, number
from pasoapaso.y2025.day09 import program, solution
from pasoapaso.y2025.day09.program import Tile, area, bands, compress

MOST_SIDE = 40
MOST_MARKS = 65_000
TILES = [
    Key("", "empty", "."),
    Key("Roja", "bad", "#"),
    Key("Verde", "soft"),
    Key("", "pending"),
]
CURTAIN = Key("Cortina", "pending")
OUT, RED, GREEN, LIT = range(4)
Pair = tuple[Tile, Tile]


def part1(reds: list[Tile]) -> Frames:
    """Todas contra todas o, si son muchas, las escaleras opuestas."""
    contenders = list(solution.contenders(reds))
    if _is_small(reds) and len(reds) <= MOST_SIDE:
        contenders = [(tile, reds) for tile in reds]
    pairs = [(a, max(others, key=partial(area, a))) for a, others in contenders]

    def draw(at: int, marks: list[Mark]) -> Panel:
        tile, others = contenders[at]
        if _is_small(reds):
            return _tiles(reds, {})._replace(marks=marks)
        dots = (
            Path(reds, "plain", dotted=True),
            Path(others, "bad", dotted=True),
        )
        keys = [Key("Escalera opuesta", "bad")]
        return _plan(reds, [*dots, *marks, Point(*tile, "active")], keys)

    return _contest(reds, pairs, draw)


def part2(reds: list[Tile]) -> Frames:
    """La cortina de cada baldosa roja, y lo mejor que alcanza."""
    solution.check(loop := compress(reds))
    pairs, rows = list(solution.partners(reds, loop)), solution.paint(loop)
    xs, ys = (list(bands(set(axis))) for axis in zip(*reds, strict=True))
    cells = dict(zip(reds, loop, strict=True))
    floor = _tiles(reds, program.outside(reds)) if _is_small(reds) else None

    def draw(at: int, marks: list[Mark]) -> Panel:
        tile, folds = pairs[at][0], []
        hanging = solution.curtain(rows, cells[tile])
        for cloth, group in groupby(hanging, lambda row: row[1]):
            band = [y for y, _ in group]
            left, right = (cloth & -cloth).bit_length() - 1, cloth.bit_length()
            folds.append((xs[left], ys[band[0]], xs[right], ys[band[-1] + 1]))
        if floor:
            lit = [
                (cell, LIT)
                for x1, y1, x2, y2 in folds
                for cell in product(range(x1, x2), range(y1, y2))
                if cell not in reds
            ]
            legend = [*TILES[:LIT], CURTAIN]
            return stamped(floor, lit)._replace(marks=marks, legend=legend)
        # Cada pliegue sube hasta arriba, para que no se vean las costuras.
        shade = [Rect(a, tile[1], b, y, "pending") for a, _, b, y in folds]
        outline = Path(reds + reds[:1], "strong")
        marks = [*shade, outline, *marks, Point(*tile, "active")]
        return _plan(reds, marks, [Key("Circuito", "strong"), CURTAIN])

    return _contest(reds, pairs, draw)


def trial(reds: list[Tile], *, a: int, b: int) -> Frames:
    """El rectángulo de dos líneas de la entrada, y lo que pisa de fuera."""
    first, second = reds[a - 1], reds[b - 1]
    floor = program.outside(reds)
    xs, ys = map(sorted, zip(first, second, strict=True))
    tiles = product(range(xs[0], xs[1] + 1), range(ys[0], ys[1] + 1))
    out = [(tile, LIT) for tile in tiles if floor[tile]]
    grid = stamped(_tiles(reds, floor), out)._replace(
        legend=[*TILES[:LIT], Key("Fuera", "pending", "×")],
        marks=[_box(first, second, "ink")],
    )
    verdict = f"{len(out)} quedan fuera" if out else "ninguna queda fuera"
    yield Frame(f"De sus {area(first, second)} baldosas, {verdict}.", [grid])


def squeezed(reds: list[Tile]) -> Frames:
    """El suelo con sus cortes, y el que queda con una casilla por bloque."""
    loop = compress(reds)
    xs, ys = (list(bands(set(axis))) for axis in zip(*reds, strict=True))
    cuts: list[Mark] = [
        *(Link(x - 0.5, ys[0] - 0.5, x - 0.5, ys[-1] - 0.5) for x in xs),
        *(Link(xs[0] - 0.5, y - 0.5, xs[-1] - 0.5, y - 0.5) for y in ys),
    ]
    whole = _tiles(reds, program.outside(reds))._replace(marks=cuts)
    small = _tiles(loop, program.outside(loop), margin=0)

    def why(x: int, y: int) -> Explanation:
        first, last = (xs[x], ys[y]), (xs[x + 1] - 1, ys[y + 1] - 1)
        return Explanation(
            f"Representa {count(area(first, last), 'baldosa')}: de "
            f"{_named(first)} a {_named(last)}."
        )

    small = small._replace(
        legend=unlisted(TILES),
        columns=list(map(str, xs[:-1])),
        rows=list(map(str, ys[:-1])),
        explain=why,
    )
    caption = f"Quedan {small.width} × {small.height} bloques."
    yield Frame(caption, [whole, small])


def sums(reds: list[Tile], *, a: int, b: int) -> Frames:
    """Cuatro números de la tabla dicen cuánto se sale un rectángulo."""
    loop = compress(reds)
    floor = program.outside(loop)
    table = program.prefix_sums(floor)
    (x1, x2), (y1, y2) = map(sorted, zip(loop[a - 1], loop[b - 1], strict=True))

    def why(x: int, y: int) -> Explanation:
        text = f"Casillas de fuera dentro de este marco: {table[x, y]}."
        return Explanation(text, marks=[_box((0, 0), (x, y), "strong")])

    grid = _tiles(loop, floor, margin=0)._replace(
        legend=[Key("Fuera", "empty"), Key("", "soft"), Key("Dentro", "soft")],
        labels=[str(table[cell]) for cell in floor],
        explain=why,
    )
    terms = [
        ((x2, y2), "Todo, hasta la esquina", ""),
        ((x1 - 1, y2), "Menos lo de la izquierda", " − "),
        ((x2, y1 - 1), "Menos lo de arriba", " − "),
        ((x1 - 1, y1 - 1), "Más lo restado dos veces", " + "),
    ]
    total = program.strays(table, (x1, y1), (x2, y2))
    written = ""
    grid = grid._replace(legend=[*grid.legend, Key("Consultada", "active")])
    for done, (cell, what, sign) in enumerate(terms, 1):
        written += f"{sign}{table[cell]}" + f" = {total}" * (done == 4)
        marks = [_box((x1, y1), (x2, y2), "ink"), _box((0, 0), cell, "active")]
        grid = stamped(grid, [(cell, LIT)])._replace(marks=marks)
        yield Frame(f"{what}: {written}.", [grid])


def _contest(
    reds: list[Tile],
    pairs: list[Pair],
    draw: Callable[[int, list[Mark]], Panel],
) -> Frames:
    """Cada baldosa con su mejor pareja, y el récord hasta entonces."""
    areas = [area(a, b) for a, b in pairs]
    turns = range(len(pairs))
    records = list(
        accumulate(turns, lambda *two: max(two, key=areas.__getitem__))
    )
    most, top = budget(130, len(reds), MOST_MARKS), max(areas)
    # Si no caben todas, sobran primero las que apenas alcanzan nada.
    notable = [at for at in turns if len(pairs) <= most or 30 * areas[at] > top]
    shown = [at for _, at in thin(highlights(notable, list(turns)), most)]
    for step, at in [*((at, at) for at in shown), (len(pairs), records[-1])]:
        (a, b), is_last = pairs[at], step == len(pairs)
        best = at if is_last else records[at]
        first, second = pairs[best]
        caption = (
            f"Gana el de {_named(a)} a {_named(b)}: {number(top)} baldosas."
            if is_last
            else f"Desde {_named(a)}, lo mejor da {number(areas[at])}. "
            f"Récord: {number(areas[best])}."
        )
        tried = [_box(a, b, "active")] * (at != best)
        yield Frame(
            caption,
            [draw(at, [*tried, _box(first, second, "c1")])],
            stats={
                "Baldosa": _named(a),
                "Área": areas[at],
                "Récord": areas[best],
            },
            step=step + 1,
            answer=top if is_last else None,
            state=partial(_record, pairs[best]),
        )


def _record(pair: Pair) -> str:
    heading = f"Esquinas del mayor rectángulo hasta ahora, de {area(*pair)}"
    return titled(heading, (f"{x},{y}" for x, y in pair))


def _is_small(reds: list[Tile]) -> bool:
    return max(map(max, reds)) < MOST_SIDE


def _tiles(reds: list[Tile], floor: dict[Tile, bool], margin: int = 1) -> Grid:
    width, height = (max(axis) + 1 + margin for axis in zip(*reds, strict=True))
    green = [(tile, GREEN) for tile, is_out in floor.items() if not is_out]
    legend = TILES if floor else TILES[:GREEN]
    grid = Grid(width, bytes(width * height), legend)
    grid = stamped(grid, [*green, *((tile, RED) for tile in reds)])
    return grid._replace(explain=partial(why_tile, reds, floor))


def why_tile(
    reds: list[Tile], floor: dict[Tile, bool], x: int, y: int
) -> Explanation:
    """De qué color es una baldosa, según los tramos que hay a su izquierda."""
    name = _named((x, y))
    if (x, y) in reds:
        return Explanation(f"{name} es roja: línea {reds.index((x, y)) + 1}.")
    if not floor:
        return Explanation(f"{name} no es roja: no sirve de esquina.")
    walls: list[tuple[int, int, Role]] = []
    for side in zip(reds, reds[1:] + reds[:1], strict=True):
        (x1, y1), (x2, y2) = sorted(side)
        if x1 <= x <= x2 and y1 <= y <= y2:
            return Explanation(f"{name} es verde: está en el propio circuito.")
        if x1 < x and y1 <= y < y2:
            walls.append((x1, y, "active"))
    verdict = (
        "par, queda fuera" if floor.get((x, y), True) else "impar, queda dentro"
    )
    return Explanation(
        f"Tramos cruzados hasta {name}: {len(walls)}. Es {verdict}.",
        walls,
        [Link(-0.5, y + 0.25, x - 0.5, y + 0.25, "ink", arrow=True)],
    )


def _plan(reds: list[Tile], marks: Sequence[Mark], keys: Iterable[Key]) -> Plot:
    (left, right), (top, bottom) = (
        (min(axis), max(axis)) for axis in zip(*reds, strict=True)
    )
    pad = max(right - left, bottom - top, 30) / 30
    x = Axis(left - pad, right + pad, ticks=())
    y = Axis(bottom + pad, top - pad, ticks=())
    legend = [*keys, Key("Su mejor rectángulo", "active"), Key("Récord", "c1")]
    return Plot(x, y, marks, legend, same_scale=True, aspect=1)


def _box(a: Tile, b: Tile, role: Role) -> Rect:
    (x1, x2), (y1, y2) = map(sorted, zip(a, b, strict=True))
    return Rect(x1 - 0.5, y1 - 0.5, x2 + 0.5, y2 + 0.5, role, outline=True)


def _named(tile: Tile) -> str:
    return f"({tile[0]},{FIXED_SPACE}{tile[1]})"
