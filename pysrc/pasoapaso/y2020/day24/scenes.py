"""Los caminos, baldosa a baldosa, y el suelo, día a día."""

import re
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import pairwise

from pasoapaso.bits import Board, positions
from pasoapaso.limits import afford
from pasoapaso.scenes import (
    Frame,
    Frames,
    Grid,
    Key,
    Link,
    Mark,
    Point,
    budget,
    thin,
    titled,
)
from pasoapaso.spanish import count, number, vector
from pasoapaso.y2020.day24 import explain
from pasoapaso.y2020.day24.panels import View, around, outermost
from pasoapaso.y2020.day24.program import STEPS, walk
from pasoapaso.y2020.day24.solution import (
    Floor,
    Route,
    Tile,
    destination,
    flip,
    floor_for,
    history,
)

WHITE, BLACK = Key("Blanca", "white", "."), Key("Negra", "black", "#")
FLIPPED = [WHITE, Key("Otra vez blanca", "grey", "o"), BLACK]
# La estela de un día suaviza el cambio: con dos colores, el suelo titilaría.
FADING = [
    WHITE,
    Key("Blanca desde hoy", "grey", "."),
    BLACK,
]
LONGEST_TRAIL = 60  # De un camino más largo solo se dibuja el final.
MOST_BITS = 60_000_000  # Entre todos los suelos que se guardan.


def part1(routes: list[Route]) -> Frames:
    """Cada camino da sus rodeos y voltea una sola baldosa."""
    arrivals: dict[Tile, list[int]] = {}
    for done, route in enumerate(routes, 1):
        arrivals.setdefault(destination(route), []).append(done)
    view = around(arrivals)
    drawn = dict(thin(routes, budget(398, len(view.columns) * len(view.rows))))
    kinds: dict[Tile, int] = {}
    black = 0
    for done, route in enumerate(routes, 1):
        tile = destination(route)
        darkens = kinds.get(tile) != FLIPPED.index(BLACK)
        kinds[tile] = 1 + darkens
        black += 1 if darkens else -1
        if done - 1 not in drawn:
            continue
        why = partial(explain.why_flipped, arrivals, done)
        grid = view.grid(view.of_tiles(kinds), FLIPPED, why)
        yield Frame(
            f"Camino {number(done)}: {_spelled(route)} acaba en "
            f"{vector(tile)}, que "
            f"{'se pone negra' if darkens else 'vuelve a ser blanca'}. "
            f"Hay {count(black, 'negra')}.",
            [grid._replace(marks=_trail(view, route))],
            stats={
                "Camino": done,
                "Acaba en": vector(tile),
                "Negras": black,
            },
            step=done,
            state=partial(_after_routes, routes, done),
            answer=black if done == len(routes) else None,
        )


def part2(routes: list[Route], *, days: int = 100) -> Frames:
    """El dibujo se extiende por un suelo sin bordes."""
    for day, view, floor, before, black in _days(routes, days):
        cells = view.of_boards(floor, [before | black, black])
        why = partial(explain.why_next, view, floor, black)
        total = black.bit_count()
        yield Frame(
            _summary(day, before, black),
            [view.grid(cells, FADING, why)],
            stats={"Día": day, "Negras": total},
            step=day,
            answer=total if day == days else None,
            state=partial(_on_floor, floor, black),
        )


def rule(routes: list[Route], *, days: int = 4) -> Frames:
    """Los primeros días, con las vecinas negras de cada baldosa a la vista."""
    for day, view, floor, before, black in _days(routes, days):
        is_black = partial(explain.is_black, floor, black)
        crowds = [
            sum(map(is_black, explain.neighbours(t))) for t in view.tiles()
        ]
        why = partial(explain.why_next, view, floor, black)
        legend = [WHITE._replace(symbol=""), BLACK._replace(symbol="")]
        grid = view.grid(view.of_boards(floor, [black]), legend, why)
        labels = [str(crowd or "") for crowd in crowds]
        yield Frame(
            _summary(day, before, black), [grid._replace(labels=labels)]
        )


def axes(_: list[Route]) -> Frames:
    """Las coordenadas de cada baldosa, y los dos ejes que las miden."""
    view = View(range(-2, 3), range(-2, 3), cropped=False)
    kinds = {(0, 0): 3, (1, 0): 1, (2, 0): 1, (0, 1): 2, (0, 2): 2}
    legend = [
        Key("", "muted"),
        Key("Al este crece q", "c1"),
        Key("Al sureste crece r", "c2"),
        Key("Centro", "ink"),
    ]
    grid = view.grid(
        view.of_tiles(kinds), legend, partial(explain.why_there, view)
    )
    labels = [
        f"{number(q)},{number(r)}" if abs(q + r) <= 2 and abs(q) <= 2 else ""
        for q, r in view.tiles()
    ]
    yield Frame(
        "Cada baldosa, con su q y su r.", [grid._replace(labels=labels)]
    )


def slant(_: list[Route]) -> Frames:
    """Las seis vecinas, en el suelo y en la cuadrícula de (q, r)."""
    view = View(range(-2, 3), range(-2, 3), cropped=False)
    names = {step: name for name, step in STEPS.items()}
    kinds = dict.fromkeys(names, 1) | {(0, 0): 2}
    legend = [Key("", "muted"), Key("Vecina", "pending"), Key("Centro", "ink")]
    hexagons = Grid(
        5, view.of_tiles(kinds), legend, "En el suelo", hexagonal=True
    )
    straight = [(q, r) for r in view.rows for q in view.columns]
    squares = Grid(
        5,
        bytes(kinds.get(tile, 0) for tile in straight),
        legend,
        "En el tablero",
        labels=[names.get(tile, "") for tile in straight],
        columns=[number(q) for q in view.columns],
        rows=[number(r) for r in view.rows],
    )
    labels = [names.get(tile, "") for tile in view.tiles()]
    yield Frame(
        "Las mismas seis vecinas, antes y después de enderezar las filas.",
        [hexagons._replace(labels=labels), squares],
    )


def _days(
    routes: list[Route], days: int
) -> Iterator[tuple[int, View, Floor, Board, Board]]:
    """Cada día que se dibuja, con las negras de la víspera y las suyas."""
    tiles = flip(routes)
    floor = floor_for(tiles, days)
    area = floor.stride * floor.height
    most = budget(120, area, MOST_BITS)
    afford("Dibujar este suelo", memory=area * (6 + most // 4))
    ever = floor.board(tiles)
    changes = thin(pairwise(_twice_first(history(floor, tiles, days))), most)
    for _, (before, black) in changes:
        ever |= before | black
    view = around(outermost(floor, ever), min(tiles, default=(0, 0)))
    for day, (before, black) in changes:
        yield day, view, floor, before, black


def _twice_first(states: Iterator[Board]) -> Iterator[Board]:
    """El primer día no tiene víspera: hace de ella él mismo."""
    first = next(states)
    yield from (first, first)
    yield from states


def _summary(day: int, before: Board, black: Board) -> str:
    total = count(black.bit_count(), "negra")
    if not day:
        return f"Al empezar: {total}."
    gained, lost = (black & ~before).bit_count(), (before & ~black).bit_count()
    return f"Día {day}: {total} (+{number(gained)}, −{number(lost)})."


def _spelled(route: Route) -> str:
    steps = re.findall("[ns]?[ew]", route)
    return f"«{' '.join(steps[:8])}{'…' if steps[8:] else ''}»"


def _trail(view: View, route: Route) -> list[Mark]:
    tiles = walk(route)[-LONGEST_TRAIL:]
    marks: list[Mark] = [
        Link(*view.cell(a), *view.cell(b), "active", arrow=b is tiles[-1])
        for a, b in pairwise(tiles)
        if view.shows(a) and view.shows(b)
    ]
    return [*marks, Point(*view.cell((0, 0)), "ink")]


def _after_routes(routes: list[Route], done: int) -> str:
    return _black_tiles(flip(routes[:done]))


def _on_floor(floor: Floor, black: Board) -> str:
    places = (divmod(at, floor.stride) for at in positions(black))
    return _black_tiles((floor.left + x, floor.top + y) for y, x in places)


def _black_tiles(tiles: Iterable[Tile]) -> str:
    return titled(
        "Baldosas negras, como q,r (al este crece q; al sureste, r)",
        (f"{q},{r}" for q, r in sorted(tiles)),
    )
