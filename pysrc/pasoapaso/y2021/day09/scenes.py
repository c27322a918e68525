"""La búsqueda de los puntos bajos, y el agua que sube desde ellos."""

from functools import partial
from math import prod

from pasoapaso.scenes import (
    Frame,
    Frames,
    Key,
    Label,
    Mark,
    Ramp,
    boxed,
    budget,
    thin,
    titled,
)
from pasoapaso.scenes.searches import wavefront
from pasoapaso.spanish import count, number
from pasoapaso.y2021.day09 import panels
from pasoapaso.y2021.day09.explain import (
    neighbours,
    outline,
    verdict,
    why_low,
    why_wet,
)
from pasoapaso.y2021.day09.solution import (
    RIDGE,
    Floor,
    Region,
    largest,
    low_points,
    regions,
)

SCAN = [
    Key("Sin mirar", "empty"),
    Key("", "muted"),  # Los nueves sin mirar, que ya insinúan las cuencas.
    Key("Punto bajo", "c5"),
]
LOW = 2
RELIEF = Ramp("Altura", "0", "9", top=len(SCAN) + 9)
FLOOD = [
    Key("", "empty"),
    Key("Nueve", "ink"),
    Key("Llenándose", "pending"),
    Key("Recién mojada", "active"),
]
DRY, WALL, FILLING, FRESH, FULL = range(5)
DEPTH = Ramp("Llena", "orilla", "fondo", top=FULL + 10)
QUEUE = [
    Key("Espera su turno", "pending"),
    Key("Mira a sus vecinas", "active"),
    Key("Ya miró", "soft"),
]


def part1(floor: Floor) -> Frames:
    """El relieve aparece según lo leemos, y los puntos bajos se encienden."""
    heights, stride = floor
    lows, cells = low_points(floor), panels.cells_of(floor)
    lit = bytearray(height + len(SCAN) for height in heights)
    for cell in lows:
        lit[cell] = LOW
    unread = bytes(height >= RIDGE for height in heights)
    depths = [heights[cell] for cell in lows]
    columns = range(max([8, *depths]) + 1)
    top = max(map(depths.count, columns))
    by_cell = len(cells) <= 150
    stops = cells if by_cell else cells[stride - 2 :: stride - 1]
    for step, cell in thin(stops, budget(200, len(floor.heights))):
        seen = [heights[low] for low in lows if low <= cell]
        total, (x, y) = sum(seen) + len(seen), floor.xy(cell)
        score = f"{count(len(seen), 'punto bajo', 'puntos bajos')}, con un "
        score += f"valor de {number(total)}."
        marks: list[Mark] = []
        if cell == cells[-1]:
            caption = f"En todo el mapa hay {score}"
        else:
            caption = f"Hasta la fila {y + 1} hay {score}"
            caption = verdict(floor, cell) if by_cell else caption
            left = x if by_cell else 0
            marks = [boxed(left, y, x - left + 1, 1, "c2")]
        canvas = lit[: cell + 1] + unread[cell + 1 :]
        grid = panels.grid(floor, canvas, SCAN, RELIEF)
        yield Frame(
            caption,
            [
                grid._replace(marks=marks, explain=partial(why_low, floor)),
                panels.tally([seen.count(height) for height in columns], top),
            ],
            stats={"Fila": y + 1, "Puntos bajos": len(seen), "Suma": total},
            step=step,
            answer=total if cell == cells[-1] else None,
            state=partial(_lows_text, floor, lows[: len(seen)]),
        )


def part2(floor: Floor) -> Frames:
    """Todas las zonas se inundan al mismo ritmo, y las mayores tardan más."""
    found = list(regions(floor))
    sizes = sorted((len(region.cells) for region in found), reverse=True)
    canvas = bytearray(height >= RIDGE for height in floor.heights)
    filling, before = found, 0
    steps = range(max(sizes, default=0) + 1)
    for _, poured in thin(steps, budget(200, len(floor.heights))):
        for region in filling:
            _pour(floor, canvas, region, before, poured)
        filling = [region for region in filling if len(region.cells) > poured]
        before, full = poured, len(found) - len(filling)
        grid = panels.grid(floor, canvas, FLOOD, DEPTH)._replace(
            explain=partial(why_wet, floor, found, poured)
        )
        stats = {"Paso": poured, "Llenas": full, "Llenándose": len(filling)}
        yield Frame(
            f"Paso {number(poured)}: cada zona moja una casilla más. Llenas: "
            f"{number(full)} de {number(len(found))}."
            if poured
            else f"Los nueves cercan {count(len(found), 'zona')}. Las vamos a "
            "inundar todas a la vez.",
            [grid, panels.podium(sizes, poured)],
            stats,
            step=poured,
            state=partial(_zones_text, floor, found, poured),
        )
    marks: list[Mark] = []
    for basin in largest(floor, found):
        for cell in basin.cells:
            canvas[cell] = FRESH
        marks += outline(floor, basin.cells, "bad")
        if not panels.is_small(floor):
            marks.append(
                Label(*floor.xy(basin.cells[0]), str(len(basin.cells)))
            )
    legend = [*FLOOD[:2], Key("", "pending"), Key("Las tres mayores", "active")]
    last = panels.grid(floor, canvas, legend, DEPTH)
    answer = prod(sizes[:3])
    yield Frame(
        "Las tres últimas en llenarse son las mayores: "
        f"{' × '.join(map(number, sizes[:3]))} = {number(answer)}.",
        [
            last._replace(marks=marks, explain=grid.explain),
            panels.podium(sizes, poured, is_over=True),
        ],
        stats,
        answer=answer,
        state=partial(_zones_text, floor, found, poured),
    )


def queue(floor: Floor) -> Frames:
    """La lista de `flood` en la mayor zona, casilla a casilla."""
    wet = max((region.cells for region in regions(floor)), key=len)
    walls = bytes(height >= RIDGE for height in floor.heights)
    ground = panels.grid(floor, walls, FLOOD[:2])
    visits = {floor.xy(wet[0]): (1, 1)}
    for turn, cell in enumerate(wet, 1):
        near = (at for at in neighbours(floor, cell) if at in wet)
        new = [at for at in near if floor.xy(at) not in visits]
        visits |= {floor.xy(at): (turn, wet.index(at) + 1) for at in new}
        news = "no tiene ninguna vecina seca"
        if new:
            news = f"moja {count(len(new), 'vecina')}"
        yield Frame(
            f"La casilla {turn} de la lista {news}. Esperan turno: "
            f"{len(visits) - turn}.",
            [wavefront(ground, visits, turn, stages=QUEUE)],
        )


def _pour(
    floor: Floor, canvas: bytearray, region: Region, before: int, poured: int
) -> None:
    """Lleva el dibujo de una zona de `before` casillas mojadas a `poured`."""
    if poured >= len(region.cells):
        for cell in region.cells:
            canvas[cell] = FULL + 10 - floor.heights[cell]
        return
    fresh = 1 if panels.is_small(floor) else 4
    for turn in range(max(before - fresh, 0), poured):
        canvas[region.cells[turn]] = FILLING if turn < poured - fresh else FRESH


def _place(floor: Floor, cell: int) -> str:
    return "{},{}".format(*floor.xy(cell))


def _lows_text(floor: Floor, lows: list[int]) -> str:
    return titled(
        "Cada punto bajo (x,y, desde 0) y su altura",
        (f"{_place(floor, cell)} {floor.heights[cell]}" for cell in lows),
    )


def _zones_text(floor: Floor, found: list[Region], poured: int) -> str:
    zones = sorted(sorted(region.cells[:poured]) for region in found)
    return titled(
        "Cuántas casillas mojadas tiene cada zona, y cuáles (x,y, desde 0)",
        (
            " ".join([f"{len(wet)}:", *(_place(floor, cell) for cell in wet)])
            for wet in zones
        ),
    )
