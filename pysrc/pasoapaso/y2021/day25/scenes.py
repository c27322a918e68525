"""Cómo nacen los atascos, se juntan y acaban cerrando el mapa."""

from contextlib import suppress
from functools import partial
from itertools import islice
from random import Random

from pasoapaso.bits import Board, positions
from pasoapaso.errors import NoSolution
from pasoapaso.scenes import (
    Frame,
    Frames,
    Grid,
    Key,
    Link,
    budget,
    grid_text,
    paint,
    thin,
    unlisted,
)
from pasoapaso.scenes.curves import curve
from pasoapaso.spanish import count, number
from pasoapaso.y2021.day25.explain import why
from pasoapaso.y2021.day25.program import EAST, SOUTH, Place
from pasoapaso.y2021.day25.solution import (
    City,
    Traffic,
    Way,
    advance,
    backward,
    forward,
    history,
    start,
    step,
    ways,
)

# Los que circulan van en tonos pálidos, y un frenazo suelto no cuenta como
# atasco: de otro modo, el mapa entero chisporrotearía.
WAIT = 5
CARS = [
    Key("", "empty", "."),
    Key("Al este", "soft", ">"),
    Key("Al este, atascado", "strong", ">"),
    Key("Al sur", "pending", "v"),
    Key("Al sur, atascado", "active", "v"),
]
BLOCKED = [
    key._replace(label=key.label.replace("atascado", "sin hueco"))
    for key in CARS
]
# Con más pasos, un fotograma ya no se parece al anterior: van pocos y lentos.
FLUID_STEPS, SLIDES = 2400, 24


def part1(city: City) -> Frames:
    """Los atascos crecen y se funden hasta que nadie se mueve."""
    total, jams = 0, False
    with suppress(NoSolution):
        for _ in history(city):
            total += 1
        jams = True
    most = 300 if total <= FLUID_STEPS else SLIDES
    most = budget(most, len(city) * len(city[0]))
    streets = ways(city)
    kept = thin(islice(history(city), total), most)
    flow = [(done + 1, _movers(traffic, streets)) for done, traffic in kept]
    for at, (done, traffic) in enumerate(kept):
        moving, last = flow[at][1], done == total - 1
        verb = "avanzará" if moving == 1 else "avanzarán"
        news = (
            f"{verb} {count(moving, 'coche')}."
            if moving
            else "no se mueve nadie."
        )
        if last and not jams:
            news += " El mapa ya se repite: no se parará nunca."
        grid = _grid(city, traffic, _jammed(traffic, streets), CARS)
        yield Frame(
            f"En el paso {number(done + 1)} {news}",
            [
                grid._replace(explain=partial(why, city, traffic)),
                curve(flow, done + 1, "Paso", "Coches que avanzan"),
            ],
            stats={"Pasos dados": done, "Avanzarán": moving},
            step=done,
            answer=total if last and jams else None,
            state=partial(grid_text, grid),
        )


def turns(city: City) -> Frames:
    """Cada paso son dos turnos, y el segundo ve lo que hizo el primero."""
    eastward, southward = ways(city)
    for done, (east, south) in enumerate(history(city), start=1):
        later = advance(east, south, eastward)
        for name, traffic, cars, way in (
            ("este", (east, south), east, eastward),
            ("sur", (later, south), south, southward),
        ):
            stuck = cars & backward(traffic[0] | traffic[1], way)
            moving = cars ^ stuck
            heading = EAST if way is eastward else SOUTH
            arrows = [_arrow(city, at, heading) for at in positions(moving)]
            grid = _grid(city, traffic, stuck, BLOCKED)
            yield Frame(
                f"Paso {done}, turno del {name}: "
                f"{count(moving.bit_count(), 'coche')} con hueco.",
                [grid._replace(marks=arrows)],
                state=partial(grid_text, grid),
            )


def street(city: City, *, steps: int = 11) -> Frames:
    """La primera fila del mapa, con el tiempo hacia abajo."""
    streets, traffic, rows = ways(city), start(city), []
    for _ in range(steps + 1):
        stuck = traffic[0] & backward(traffic[0] | traffic[1], streets[0])
        rows.append(_grid(city, traffic, stuck, BLOCKED).cells[: len(city[0])])
        traffic = step(traffic, *streets)
    labels = [str(done) for done in range(steps + 1)]
    yield Frame(
        f"Una sola calle, al empezar y tras cada uno de {steps} pasos.",
        [Grid(len(city[0]), b"".join(rows), BLOCKED[:3], rows=labels)],
    )


def masks(city: City) -> Frames:
    """El turno del este en la primera fila, tablero a tablero."""
    (east, south), way = start(city), ways(city)[0]
    ahead = backward(east | south, way)
    stuck = east & ahead
    boards = {
        "ocupadas": east | south,
        "hacia atrás": ahead,
        "al este": east,
        "parados": stuck,
        "avanzados": forward(east ^ stuck, way),
        "resultado": advance(east, south, way),
    }
    width = len(city[0])
    cells = b"".join(
        paint([board], width, 1, width) for board in boards.values()
    )
    legend = [Key("", "empty"), Key("", "soft", "1")]
    yield Frame(
        f"La calle «{city[0]}», durante el turno del este.",
        [Grid(width, cells, legend, rows=list(boards))],
    )


def phases(city: City, *, steps: int = 5000) -> Frames:
    """El mismo mapa, mucho después, si antes le quitamos coches al azar."""
    streets, panels, speeds = ways(city), [], []
    for share in 0.5, 0.7, 1:
        rng = Random("fases")
        rows = [
            "".join(cell if rng.random() < share else "." for cell in row)
            for row in city
        ]
        traffic = start(rows)
        for _ in range(steps):
            traffic = step(traffic, *streets)
        cars = (traffic[0] | traffic[1]).bit_count()
        speeds.append(round(100 * _movers(traffic, streets) / cars))
        title = f"Lleno al {round(100 * cars / len(''.join(rows)))} %"
        grid = _grid(city, traffic, _jammed(traffic, streets), unlisted(CARS))
        panels.append(grid._replace(title=title))
    yield Frame(
        f"Tras {number(steps)} pasos avanzan el {speeds[0]} %, el "
        f"{speeds[1]} % y el {speeds[2]} % de los coches.",
        panels,
    )


def _arrow(city: City, at: int, heading: Place) -> Link:
    """Hasta la casilla de delante, o hasta el borde si da la vuelta."""
    (y, x), (dx, dy) = divmod(at, len(city[0])), heading
    end = min(x + dx, len(city[0]) - 0.5), min(y + dy, len(city) - 0.5)
    return Link(x + dx / 4, y + dy / 4, *end, "ink", arrow=True)


def _movers(traffic: Traffic, streets: tuple[Way, Way]) -> int:
    pairs = zip(traffic, step(traffic, *streets), strict=True)
    return sum((before & ~after).bit_count() for before, after in pairs)


def _jammed(traffic: Traffic, streets: tuple[Way, Way]) -> Board:
    """Los coches que no se moverán en los próximos `WAIT` pasos."""
    east, south = traffic
    for _ in range(WAIT):
        traffic = step(traffic, *streets)
        east, south = east & traffic[0], south & traffic[1]
    return east | south


def _grid(
    city: City, traffic: Traffic, stuck: Board, legend: list[Key]
) -> Grid:
    (east, south), width = traffic, len(city[0])
    layers = [east | south, south, south, stuck]
    return Grid(width, paint(layers, width, len(city), width), legend)
