"""Casi toda la energía se conoce de antemano: solo hay que elegir los rodeos.

Buscamos con A* el orden de salidas que menos rodeo suma. Quien puede irse a
casa se va sin más, y los atascos se abandonan en cuanto se ven venir.
"""

from collections.abc import Callable, Iterable, Iterator
from heapq import heappop, heappush

from pasoapaso.errors import NoSolution
from pasoapaso.limits import Meter
from pasoapaso.y2021.day23.jams import jam
from pasoapaso.y2021.day23.model import (
    DOORS,
    EMPTY_HALL,
    ENERGY,
    HOME,
    KINDS,
    Burrow,
    read_burrow,
    unfold,
)
from pasoapaso.y2021.day23.moves import (
    Move,
    Option,
    State,
    home_first,
    pending,
    shortest,
)

TIDY: State = EMPTY_HALL, ("", "", "", "")
USUAL_STATES = 30_000
MOST_STATES = 500_000  # Unos 400 MB.

Trail = tuple[Move, "Trail"] | None  # El último movimiento, y los anteriores.


def parse(text: str) -> Burrow:
    """La madriguera, tal como está dibujada."""
    return read_burrow(text)


def lower_bound(burrow: Burrow) -> int:
    """La energía que haría falta si los anfípodos pudieran atravesarse."""
    hall, leaving = pending(burrow)
    total = sum(
        abs(stop - HOME[kind]) * ENERGY[kind]
        for stop, kind in enumerate(hall)
        if kind != "."
    )
    for index, owner in enumerate(KINDS):
        gaps = burrow.rooms[index].count(".")
        for climb, kind in enumerate(leaving[index], start=gaps + 1):
            total += (climb + shortest(kind, DOORS[index])) * ENERGY[kind]
        places = gaps + len(leaving[index])
        total += sum(range(1, places + 1)) * ENERGY[owner]
    return total


def explore(
    start: State,
    options: Callable[[State], Iterable[Option]] = home_first,
    is_lost: Callable[[State], object] = jam,
) -> Iterator[tuple[int, State, Trail]]:
    """Cada estado, de menos a más rodeo, y cómo se llega a él."""
    best = {start: 0}
    queue: list[tuple[int, State, Trail]] = [(0, start, None)]
    while queue:
        wasted, state, trail = heappop(queue)
        if wasted > best[state]:
            continue
        yield wasted, state, trail
        for extra, move, after in options(state):
            total = wasted + extra
            if total < best.get(after, total + 1):
                best[after] = total
                if not is_lost(after):
                    heappush(queue, (total, after, (move, trail)))


def search(burrow: Burrow) -> tuple[int, Trail]:
    """El menor rodeo con el que se ordena la madriguera, y sus movimientos."""
    meter = Meter(
        "esta madriguera tiene demasiados estados para recorrerlos todos.",
        budget=MOST_STATES,
        usual=USUAL_STATES,
    )
    for wasted, state, trail in meter.watch(explore(pending(burrow))):
        if state == TIDY:
            return wasted, trail
    raise NoSolution(
        "Esta madriguera no se puede ordenar: se muevan como se muevan, los "
        "anfípodos acaban atascados en el pasillo."
    )


def part1(burrow: Burrow) -> int:
    """La menor energía con la que todos llegan a su sala."""
    wasted, _ = search(burrow)
    return lower_bound(burrow) + wasted


def part2(burrow: Burrow, *, hidden: int = 2) -> int:
    """Lo mismo, con las salas más hondas."""
    return part1(unfold(burrow, hidden))
