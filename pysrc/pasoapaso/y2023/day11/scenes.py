"""Una frontera barre la foto, y cobra a las parejas que separa."""

from functools import partial
from itertools import accumulate, combinations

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
    Rect,
    budget,
    spread,
    thin,
    titled,
    unlisted,
)
from pasoapaso.scenes.maps import crop, sketch, stamped
from pasoapaso.spanish import count, number, vector
from pasoapaso.y2023.day11 import program
from pasoapaso.y2023.day11.solution import Sky, tolls

MOST_FRAMES = 300
MOST_SIDE = 200
MOST_LINKED = 12  # Galaxias hasta las que se dibuja cada pareja.

SPACE, GALAXY, GAP, BEHIND = range(4)
LEGEND = [
    Key("", "empty", "."),
    Key("Galaxia", "strong", "#"),
    Key("Línea vacía", "pending"),
    Key("Galaxia ya pasada", "c5", "#"),
]
NOUNS = ["Columna", "Fila"]


def part1(sky: Sky) -> Frames:
    """Primero las columnas y luego las filas; las vacías cobran el doble."""
    return _sweep(sky, 2)


def part2(sky: Sky, *, factor: int = 1_000_000) -> Frames:
    """El mismo barrido, con otro precio."""
    return _sweep(sky, factor)


def trips(sky: Sky) -> Frames:
    """De la primera galaxia a cada una de las otras, antes y después."""
    before = program.parse("\n".join(sky.rows))
    across, down = (_places(census, 2) for census in sky.census())
    after = [(across[x], down[y]) for x, y in before]
    rows = [["."] * across[-1] for _ in range(down[-1])]
    for x, y in after:
        rows[y][x] = "#"
    old, new = _map(sky), _map(Sky(list(map("".join, rows))))
    for other in range(1, len(before)):
        panels, sums = [], []
        for grid, places in (old, before), (new, after):
            (x1, y1), (x2, y2) = places[0], places[other]
            path = Path([(x1, y1), (x1, y2), (x2, y2)], "c5")
            panels.append(grid._replace(marks=[path]))
            sums.append(
                f"{abs(x1 - x2)} + {y2 - y1} = {abs(x1 - x2) + y2 - y1}"
            )
        yield Frame(
            f"En la foto, {sums[0]} pasos. De verdad, {sums[1]}.",
            [
                panels[0]._replace(title="La foto"),
                panels[1]._replace(title="Hoy", legend=unlisted(new.legend)),
            ],
        )


def why(sky: Sky, factor: int, x: int, y: int) -> Explanation:
    """Adónde va a parar una casilla con la expansión."""
    columns, rows = sky.census()
    if sky.rows[y][x] != "#":
        wide, tall = (1 if n else factor for n in (columns[x], rows[y]))
        return Explanation(f"Un vacío de {number(wide)} × {number(tall)}.")
    left, above = columns[:x].count(0), rows[:y].count(0)
    place = _places(columns, factor)[x], _places(rows, factor)[y]
    return Explanation(
        f"Tiene {count(left, 'columna vacía', 'columnas vacías')} a su "
        f"izquierda y {count(above, 'fila vacía', 'filas vacías')} encima: "
        f"pasa de {vector((x, y))} a {vector(place)}."
    )


def _sweep(sky: Sky, factor: int) -> Frames:
    axes, whole = sky.census(), _map(sky)
    whole = whole._replace(legend=LEGEND, explain=partial(why, sky, factor))
    # De una foto enorme solo se dibuja la esquina.
    ground = crop(whole, (0, 0), MOST_SIDE, MOST_SIDE)
    stars = [
        (at % ground.width, at // ground.width)
        for at, byte in enumerate(ground.cells)
        if byte == GALAXY
    ]
    fares = [list(tolls(census, factor)) for census in axes]
    stops = [(axis, at) for axis in (0, 1) for at in range(len(axes[axis]))]
    totals = list(accumulate(n * price for row in fares for n, price in row))
    galaxies, top = sum(axes[0]), max(n for row in fares for n, _ in row)
    plots = [_traffic(axes[n], fares[n], NOUNS[n], top) for n in (0, 1)]
    state = partial(_moved, sky, factor)
    for step, (axis, at) in thin(stops, budget(MOST_FRAMES, len(ground.cells))):
        (pairs, price), behind = fares[axis][at], sum(axes[axis][: at + 1])
        marks: list[Mark] = [
            Link(*a, *b, "muted")
            for a, b in combinations(stars * (galaxies <= MOST_LINKED), 2)
            if (a[axis] <= at) != (b[axis] <= at)
        ]
        right, bottom = ground.width - 0.5, ground.height - 0.5
        if at < MOST_SIDE:
            marks.append(
                Link(-0.5, at + 0.5, right, at + 0.5, "ink")
                if axis
                else Link(at + 0.5, -0.5, at + 0.5, bottom, "ink")
            )
        grid = stamped(ground, ((s, BEHIND) for s in stars if s[axis] <= at))
        plot, is_last = plots[axis], step == len(stops) - 1
        yield Frame(
            f"Ya no queda ningún peaje. En total, {number(totals[-1])}."
            if is_last
            else f"{NOUNS[axis]} {at}: salen de ella {number(behind)} × "
            f"{number(galaxies - behind)} = {count(pairs, 'pareja')}, a "
            f"{count(price, 'paso')} cada una. Van {number(totals[step])}.",
            [
                grid._replace(marks=marks),
                plot._replace(marks=[*plot.marks, Point(at, pairs, "ink")]),
            ],
            {
                "Línea": f"{NOUNS[axis]} {at}",
                "Parejas": pairs,
                "Suma": totals[step],
            },
            step=step + 1,
            answer=totals[step] if is_last else None,
            state=state,
        )


def _traffic(
    census: list[int], fares: list[tuple[int, int]], noun: str, top: int
) -> Plot:
    sample = [(at, pairs) for at, (pairs, _) in spread(fares, MOST_SIDE)]
    marks: list[Mark] = [
        Rect(at - 0.5, 0, at + 0.5, pairs, "active")
        for at, pairs in sample
        if not census[at]
    ]
    marks.append(Path(sample, "c1"))
    x, y = Axis(-0.5, len(census) - 0.5, noun), Axis(0, top + 1, "Parejas")
    return Plot(x, y, marks, [Key("Vacía: cuesta más", "active")], aspect=1.4)


def _map(sky: Sky) -> Grid:
    grid, (columns, rows) = sketch(sky.rows, LEGEND[:BEHIND]), sky.census()
    cells, width = bytearray(grid.cells), grid.width
    for x in (x for x, galaxies in enumerate(columns) if not galaxies):
        cells[x::width] = [GAP] * len(rows)
    for y in (y for y, galaxies in enumerate(rows) if not galaxies):
        cells[y * width : (y + 1) * width] = [GAP] * width
    return grid._replace(cells=bytes(cells))


def _places(census: list[int], factor: int) -> list[int]:
    """Dónde empieza cada línea tras la expansión, y dónde acaba la última."""
    return [0, *accumulate(price for _, price in tolls(census, factor))]


def _moved(sky: Sky, factor: int) -> str:
    across, down = (_places(census, factor) for census in sky.census())
    galaxies = program.parse("\n".join(sky.rows))
    places = ((across[x], down[y]) for x, y in galaxies)
    return titled("Las galaxias tras la expansión (columna, fila)", places)
