"""Las figuras del artículo: cada una enseña una de sus ideas."""

from functools import partial
from itertools import combinations_with_replacement, product
from math import prod

from pasoapaso.scenes import (
    Axis,
    Explanation,
    Frame,
    Frames,
    Grid,
    Key,
    Label,
    Mark,
    Path,
    Plot,
    Ramp,
    Role,
    Table,
)
from pasoapaso.spanish import count, decimal, number, vector
from pasoapaso.y2020.day17 import classes, space
from pasoapaso.y2020.day17.atlas import Atlas, Place, labels, lay_out
from pasoapaso.y2020.day17.model import Seed
from pasoapaso.y2020.day17.program import elect, lift, poll

NOTHING = Key("", "empty")
SUMS = [
    "Al empezar, cada cubo vivo cuenta 1: él mismo.",
    "Suma en x: cada cubo cuenta los vivos de una tira de 3.",
    "Suma en y: tres tiras hacen un cuadrado de 9.",
    "Suma en z: tres cuadrados hacen el bloque de 27.",
]


def waste(seed: Seed, *, dimensions: int = 4, cycles: int = 6) -> Frames:
    """La caja crece mucho más deprisa que la vida que contiene."""
    states = classes.worlds(seed, dimensions, cycles)
    alive = [(c, max(classes.census(w), 1)) for c, w in enumerate(states)]
    box = [(c, prod(seed.sides(dimensions, c))) for c in range(cycles + 1)]
    marks: list[Mark] = []
    curves: dict[Role, list[tuple[int, int]]] = {"c1": box, "c2": alive}
    for role, points in curves.items():
        marks += [Path(points, role), Path(points, role, dotted=True)]
        marks.append(Label(*points[-1], number(points[-1][1]), "above"))
    powers = [10**n for n in range(1, len(str(box[-1][1])) + 2)]
    ticks = [(float(power), number(power)) for power in powers]
    plot = Plot(
        Axis(0, cycles + 0.5, "Ciclo", [(c, str(c)) for c, _ in box]),
        Axis(powers[0], powers[-1], "Cubos", ticks, log=True),
        marks,
        [Key("En la caja", "c1"), Key("Vivos", "c2")],
    )
    share = decimal(100 * alive[-1][1] / box[-1][1])
    yield Frame(f"En el ciclo {cycles} vive el {share} % de la caja.", [plot])


def votes(seed: Seed) -> Frames:
    """En el plano, cada cubo vivo reparte sus nueve votos."""
    atlas, alive = lay_out(seed, 2, 1), lift(seed.rows, 2)
    cubes = [(x, y) for y in atlas.ys for x in atlas.xs]
    voters = [cube for cube in cubes if cube in alive]

    def tally(done: int, lit: set[tuple[int, ...]], legend: Key) -> Grid:
        received = poll(voters[:done])
        return Grid(
            len(atlas.xs),
            bytes(cube in lit for cube in cubes),
            [NOTHING, legend],
            labels=[str(received[cube] or "") for cube in cubes],
        )

    for done, (x, y) in enumerate(voters, 1):
        xs, ys = range(x - 1, x + 2), range(y - 1, y + 2)
        grid = tally(done, alive, Key("Vivo", "strong"))
        yield Frame(
            f"Vota el cubo {done} de {len(voters)}: uno más en todo su bloque.",
            [grid._replace(marks=atlas.outline(xs, ys, (), "active"))],
        )
    elected = elect(alive, poll(voters))
    yield Frame(
        "Viven los que suman 3, y los que ya vivían y suman 4.",
        [tally(len(voters), elected, Key("Vivo tras el ciclo", "active"))],
    )


def sums(seed: Seed) -> Frames:
    """Tres sumas de tres términos cuentan un bloque de veintisiete."""
    atlas = lay_out(seed, 3, 1)
    width, height = seed.sides(2, 1)
    strides = [1, width, width * height]
    alive = seed.board(width)
    crowd = alive, 0, 0
    for done, caption in enumerate(SUMS):
        if done:
            crowd = space.widen(crowd, strides[done - 1])
        ones, twos, fours = (digit << sum(strides[done:]) for digit in crowd)
        layers = [ones | twos & fours, *[twos & ~fours] * 2, *[fours] * 4]
        grid = atlas.tile(partial(_cut, atlas, layers), [NOTHING])
        totals = ["5+" if n == 5 else str(n or "") for n in grid.cells]
        ramp = Ramp("Cuenta", "1", "5 o más", top=5)
        yield Frame(caption, [grid._replace(ramp=ramp, labels=totals)])
    legend = [NOTHING, Key("Vivo tras el ciclo", "active")]
    grid = atlas.tile(
        partial(_cut, atlas, [space.step(alive, strides)]), legend
    )
    yield Frame(
        "Viven los que suman 3, y los que ya vivían y suman 4.",
        [grid._replace(labels=totals)],
    )


def _cut(atlas: Atlas, layers: list[int], place: Place) -> bytes:
    below = (place[0] + 1) * len(atlas.xs) * len(atlas.ys)
    return atlas.crop([board >> below for board in layers])


def families(_: Seed, *, reach: int = 3) -> Frames:
    """Una casilla por corte de 4D, y las de cada clase encendidas juntas."""
    span = range(-reach, reach + 1)
    places = [(z, w) for w, z in product(span, span)]
    kinds = [classes.class_of(place) for place in places]
    legend = [
        NOTHING,
        Key("Se calcula", "strong"),
        Key("Clase elegida", "active"),
    ]

    def describe(kind: classes.Class) -> str:
        members = count(classes.copies(kind), "corte")
        return f"La clase {vector(kind)} reúne {members}."

    def why(column: int, row: int) -> Explanation:
        place = span[column], span[row]
        kind = classes.class_of(place)
        return Explanation(
            f"Corte {vector(place)}. {describe(kind)}",
            [
                (z + reach, w + reach, "ink")
                for z, w in places
                if classes.class_of((z, w)) == kind
            ],
        )

    for chosen in combinations_with_replacement(range(reach + 1), 2):
        grid = Grid(
            len(span),
            bytes(
                2 if kind == chosen else kind == place
                for kind, place in zip(kinds, places, strict=True)
            ),
            legend,
            labels=[f"{low},{high}" for low, high in kinds],
            columns=labels("z", span),
            rows=labels("w", span),
            explain=why,
        )
        yield Frame(describe(chosen), [grid])


def savings(_: Seed, *, cycles: int = 6) -> Frames:
    """Cuántos cortes hay, y cuántos son de verdad distintos."""
    rows = [
        [
            f"{dimensions}D",
            number((2 * cycles + 1) ** (dimensions - 2)),
            number(classes.how_many(dimensions, cycles)),
        ]
        for dimensions in (3, 4, 5, 6, 8, 12, 16)
    ]
    yield Frame(
        f"Hasta dónde puede llegar la vida en {count(cycles, 'ciclo')}.",
        [Table(["Espacio", "Cortes", "Clases"], rows)],
    )
