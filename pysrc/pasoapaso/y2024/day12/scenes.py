"""El huerto se va vallando región a región, con una lupa sobre la de turno."""

from functools import partial
from itertools import accumulate
from typing import NamedTuple

from pasoapaso.limits import afford
from pasoapaso.scenes import (
    CATEGORIES,
    Explanation,
    Frame,
    Frames,
    Grid,
    Key,
    Mark,
    Path,
    Point,
    Rect,
    budget,
    titled,
)
from pasoapaso.scenes.maps import Place, crop, stamped
from pasoapaso.scenes.tallies import tally
from pasoapaso.spanish import count, number
from pasoapaso.y2024.day12 import fences
from pasoapaso.y2024.day12.solution import (
    Garden,
    Strip,
    cut,
    root,
    seams,
    survey,
)

MOST_FRAMES = 120
MOST_LABELLED = 24
LEAST_SIDE, MOST_SIDE = 14, 48  # Los de la lupa, que se ajusta a cada región.

QUILT = [Key("", "muted"), *(Key("", role) for role in CATEGORIES)]
LENS = [Key("", "empty"), Key("", "soft")]


class Region(NamedTuple):
    """Una región, ya medida."""

    plant: str
    cells: list[Place]
    perimeter: int
    sides: int

    def measure(self, by_sides: bool) -> int:
        """Lo que multiplica al área."""
        return self.sides if by_sides else self.perimeter

    def bill(self, by_sides: bool) -> str:
        """«4 parcelas × 10 tramos = 40»."""
        area, measure = len(self.cells), self.measure(by_sides)
        paid = count(measure, "lado" if by_sides else "tramo")
        return f"{count(area, 'parcela')} × {paid} = {number(area * measure)}"


def part1(garden: Garden) -> Frames:
    """Se paga cada tramo de valla."""
    return _fencing(garden, False)


def part2(garden: Garden) -> Frames:
    """Se paga cada lado, y los lados se cuentan por sus esquinas."""
    return _fencing(garden, True)


def cases(garden: Garden) -> Frames:
    """Lo que puede ver la parcela de abajo a la izquierda en un cuadrado."""
    near, far, low, high = 0.35, 0.65, -0.5, 1.49  # Por dónde va la valla.
    outer = [(low, far), (near, far), (near, high)]
    inner = [(near, low), (near, far), (high, far)]
    opposite = [(far, low), (far, near), (high, near)]
    # El nombre, las otras casillas de la región, las vallas y la esquina.
    squares = [
        ("Saliente", [], [outer], fences.OUTER),
        ("Saliente", [(1, 0)], [outer, opposite], fences.OUTER),
        ("Entrante", [(0, 0), (1, 1)], [inner], fences.INNER),
        ("Recta", [(1, 1)], [[(low, far), (high, far)]], None),
        ("Sin valla", [(0, 0), (1, 0), (1, 1)], [], None),
    ]
    legend = [
        LENS[0],
        Key("De su región", "soft"),
        Key("La que mira", "soft", "↗"),
    ]
    cells = bytes(
        2 if (x, y) == (0, 1) else (x, y) in others
        for y in range(2)
        for _, others, _, _ in squares
        for x in range(2)
    )
    marks: list[Mark] = []
    for at, (_, _, paths, corner) in enumerate(squares):
        marks += [Path([(2 * at + x, y) for x, y in p], "ink") for p in paths]
        if corner:
            marks.append(Point(2 * at + near, far, corner.role))
    names = [square[0] for square in squares]
    yield Frame(
        "Tres casillas deciden si la valla gira en una punta.",
        [Grid(2 * len(squares), cells, legend, columns=names, marks=marks)],
    )


def sewing(garden: Garden) -> Frames:
    """Las tiras de la primera región, y lo que descuenta cada costura."""
    width, strips = len(garden[0]), cut(garden)
    parent = survey(strips, width).parent
    rows = _rows(strips)
    own = [at for at in range(len(strips)) if root(parent, at) == 0]
    marks: list[Mark] = [
        Rect(a - 0.42, y - 0.36, b - 0.58, y + 0.36, "ink", outline=True)
        for (a, b, _), y in ((strips[at], rows[at]) for at in own)
    ]
    cells = _regions(garden)[0].cells
    wide, tall = max(strips[at][1] for at in own), rows[own[-1]] + 1
    legend = [*LENS, Key("Esta costura", "active"), Key("Ya cosida", "strong")]
    grid = Grid(wide, bytes(wide * tall), legend)
    grid = stamped(grid, ((cell, 1) for cell in cells))
    perimeter, sides = 2 * len(cells) + 2 * len(own), 4 * len(own)
    yield Frame(
        f"{len(own)} tiras sueltas: {perimeter} tramos y {sides} lados.",
        [grid._replace(marks=marks)],
    )
    for upper, lower, shared, aligned in seams(strips, width):
        if lower in own:
            x, y = max(strips[upper][0], strips[lower][0]), rows[lower] - 0.5
            seam = Rect(x - 0.5, y - 0.2, x + shared - 0.5, y + 0.2, "active")
            perimeter, sides = perimeter - 2 * shared, sides - 2 * aligned
            yield Frame(
                f"Costura de {shared}, con {count(aligned, 'extremo')} a "
                f"ras: quedan {perimeter} tramos y {sides} lados.",
                [grid._replace(marks=[*marks, seam])],
            )
            marks = [*marks, seam._replace(role="strong")]


def _fencing(garden: Garden, by_sides: bool) -> Frames:
    width, height = len(garden[0]), len(garden)
    afford("Dibujar este huerto", memory=width * height * 800)
    regions = _regions(garden)
    owners = {cell: at for at, r in enumerate(regions) for cell in r.cells}
    colours = _colours(owners, len(regions))
    is_small = max(width, height) <= MOST_LABELLED
    bare = Grid(width, bytes(width * height), QUILT)
    bare = bare._replace(labels=list("".join(garden)) if is_small else ())
    why = partial(_why, regions, owners, by_sides)
    dots = [fences.OUTER, fences.INNER] if by_sides else [fences.PIECE]
    prices = [len(r.cells) * r.measure(by_sides) for r in regions]
    most = budget(MOST_FRAMES, width * height)
    dearest = sorted(enumerate(prices), key=lambda pair: -pair[1])[:most]
    also = [(price, at) for at, price in dearest]
    quilt, done = bare._replace(explain=why), 0
    lens = quilt._replace(legend=LENS + dots)
    for line in tally(prices, ("Región", "Total"), max(4, most // 3), also):
        region, fresh = regions[line.at], range(done, line.at + 1)
        stamps = ((c, colours[at]) for at in fresh for c in regions[at].cells)
        quilt, done = stamped(quilt, stamps), line.at + 1
        fence = fences.outline(set(region.cells))
        quilt = quilt._replace(
            marks=[*quilt.marks, *fence] if is_small else fence
        )
        yield line.frame(
            f"Región {number(done)}, de {region.plant}: "
            f"{region.bill(by_sides)}. Total: {number(line.total)}.",
            [quilt, _lens(lens, region.cells, by_sides)],
            partial(_ledger, regions, done, by_sides),
            {
                "Planta": region.plant,
                "Área": len(region.cells),
                "Lados" if by_sides else "Perímetro": region.measure(by_sides),
            },
        )._replace(answer=None)
    region = regions[dearest[0][0]]
    yield Frame(
        f"{count(done, 'región', 'regiones')}, por {number(sum(prices))}. La "
        f"más cara es de {region.plant}: {region.bill(by_sides)}.",
        [
            quilt if is_small else quilt._replace(marks=()),
            _lens(lens, region.cells, by_sides),
        ],
        {"Región": done, "Total": sum(prices)},
        step=done + 1,
        answer=sum(prices),
        state=partial(_ledger, regions, done, by_sides),
    )


def _rows(strips: list[Strip]) -> list[int]:
    """La fila de cada tira."""
    return [rows - 1 for rows in accumulate(s[0] == 0 for s in strips)]


def _regions(garden: Garden) -> list[Region]:
    """Las que encuentra la solución, en orden de lectura."""
    strips = cut(garden)
    parent, _, perimeter, sides = survey(strips, len(garden[0]))
    found: dict[int, Region] = {}
    for at, y in enumerate(_rows(strips)):
        (start, end, plant), first = strips[at], root(parent, at)
        if at == first:
            found[at] = Region(plant, [], perimeter[at], sides[at])
        found[first].cells.extend((x, y) for x in range(start, end))
    return list(found.values())


def _colours(owners: dict[Place, int], amount: int) -> list[int]:
    """Del 1 al 6, sin repetir entre vecinas.

    En un mapa siempre hay una región con cinco vecinas o menos. Se aparta, se
    pinta el resto, y al volver le queda algún color libre.
    """
    near: list[set[int]] = [set() for _ in range(amount)]
    for (x, y), one in owners.items():
        for other in owners.get((x + 1, y), one), owners.get((x, y + 1), one):
            if other != one:
                near[one].add(other)
                near[other].add(one)
    degree = list(map(len, near))
    aside = [at for at in range(amount) if degree[at] <= 5]
    for one in aside:
        for other in sorted(near[one]):
            degree[other] -= 1
            if degree[other] == 5:
                aside.append(other)
    colours = [0] * amount
    for one in reversed(aside):
        free = sorted({*range(1, 7)} - {colours[other] for other in near[one]})
        colours[one] = free[one % len(free)]
    return colours


def _lens(ground: Grid, cells: list[Place], by_sides: bool) -> Grid:
    """La región de cerca. Si no cabe entera, sin la valla."""
    xs, ys = zip(*cells, strict=True)
    side = max(max(xs) - min(xs), max(ys) - min(ys)) + 3
    if side <= MOST_SIDE:
        ground = ground._replace(marks=fences.counted(set(cells), by_sides))
    centre = (min(xs) + max(xs) + 1) // 2, (min(ys) + max(ys) + 1) // 2
    side = min(
        max(side, MOST_LABELLED if ground.labels else LEAST_SIDE), MOST_SIDE
    )
    return crop(ground, centre, side, side, ((cell, 1) for cell in cells))


def _why(
    regions: list[Region],
    owners: dict[Place, int],
    by_sides: bool,
    x: int,
    y: int,
) -> Explanation:
    region = regions[owners[x, y]]
    cells = set(region.cells)
    if by_sides:
        spots = [corner.spot for loop in fences.loops(cells) for corner in loop]
        own = [round(i) == x and round(j) == y for i, j in spots]
        share = count(sum(own), "esquina")
    else:
        share = count(
            sum(e[:2] == (x, y) for e in fences.edges(cells)), "tramo"
        )
    return Explanation(
        f"Esta parcela aporta {share} a su región de {region.plant}: "
        f"{region.bill(by_sides)}.",
        marks=fences.outline(cells),
    )


def _ledger(regions: list[Region], done: int, by_sides: bool) -> str:
    measure = "lados" if by_sides else "perímetro"
    return titled(
        f"Planta, primera parcela (columna,fila), área y {measure}",
        (
            f"{r.plant} {r.cells[0][0]},{r.cells[0][1]} {len(r.cells)} "
            f"{r.measure(by_sides)}"
            for r in regions[:done]
        ),
    )
