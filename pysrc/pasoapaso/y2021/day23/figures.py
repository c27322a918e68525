"""Las figuras del artículo: cada pieza de la búsqueda, por separado."""

from collections.abc import Iterable, Iterator
from functools import partial
from itertools import islice

from pasoapaso.scenes import (
    Axis,
    Cell,
    Frame,
    Frames,
    Key,
    Label,
    Mark,
    Plot,
    Rect,
    Span,
    Table,
)
from pasoapaso.spanish import count, number
from pasoapaso.y2021.day23 import program
from pasoapaso.y2021.day23.explain import why
from pasoapaso.y2021.day23.jams import PLUGS, jam
from pasoapaso.y2021.day23.model import (
    DOORS,
    ENERGY,
    HOME,
    KINDS,
    Burrow,
    unfold,
)
from pasoapaso.y2021.day23.moves import (
    ROOM,
    State,
    arrivals,
    departures,
    home_first,
    pending,
    shortest,
)
from pasoapaso.y2021.day23.panels import ROLES, Note, arrow, draw, ring
from pasoapaso.y2021.day23.replay import Place, Trip, occupants, trip, trips
from pasoapaso.y2021.day23.solution import TIDY, Trail, explore, lower_bound

STOP = Key("Pasos hasta la parada", "pending")
ON_THE_WAY = Key("Le queda de camino", "soft")
OUT_OF_THE_WAY = Key("Pasos de más", "pending")
SPACE = Key("Sitio para esperar", "pending")


def choices(burrow: Burrow) -> Frames:
    """Sala por sala, adónde puede salir el primero."""
    for walks in _ways_out(burrow):
        kind, start = walks[0].kind, walks[0].route[0]
        notes = {w.route[-1]: (STOP, str(len(w.route) - 1)) for w in walks}
        grid = draw(burrow, notes, [STOP], [ring(start)])
        yield Frame(
            f"El {kind} de la sala {KINDS[DOORS.index(start[0])]} tiene "
            f"{count(len(walks), 'parada')} a su alcance, a {ENERGY[kind]} de "
            "energía el paso.",
            [grid._replace(explain=partial(why, burrow))],
        )


def detours(burrow: Burrow) -> Frames:
    """Sala por sala, los pasos de más que le cuesta al primero cada parada."""
    for walks in _ways_out(burrow):
        kind, start = walks[0].kind, walks[0].route[0]
        notes: dict[Place, Note] = {
            walk.route[-1]: (OUT_OF_THE_WAY, f"+{2 * walk.astray}")
            if walk.astray
            else (ON_THE_WAY, "0")
            for walk in walks
        }
        marks: list[Mark] = [ring(start)]
        if start[0] == HOME[kind]:
            text = "ya está en su sala: apartarse una casilla es inevitable"
        else:
            text = "no pierde nada si espera entre las dos puertas"
            marks.append(arrow(start[0], HOME[kind], 0.1, ROLES[kind]))
        grid = draw(burrow, notes, [ON_THE_WAY, OUT_OF_THE_WAY], marks)
        yield Frame(
            f"Este {kind} {text}.",
            [grid._replace(explain=partial(why, burrow))],
        )


def bound(burrow: Burrow) -> Frames:
    """La cota, tipo por tipo."""
    leaving = pending(burrow)[1]
    rows: list[list[Cell]] = []
    for kind in KINDS:
        climb, across = 0, 0
        for door, room in zip(DOORS, leaving, strict=True):
            levels = [y for y, other in enumerate(room, 1) if other == kind]
            climb += sum(levels)
            across += len(levels) * shortest(kind, door)
        descent = sum(range(len(leaving[ROOM[kind]]) + 1))
        energy = (climb + across + descent) * ENERGY[kind]
        amounts = map(number, [climb, across, descent, energy])
        rows.append([Span(kind, ROLES[kind]), *amounts])
    yield Frame(
        f"Entre todos, {number(lower_bound(burrow))} de energía.",
        [
            draw(burrow)._replace(explain=partial(why, burrow)),
            Table(["", "Subir", "Cruzar", "Bajar", "Energía"], rows),
        ],
    )


def jammed(burrow: Burrow) -> Frames:
    """Por qué el tapón que encuentra `jam` no podrá irse nunca."""
    stop = jam(pending(burrow))
    if stop is None:
        yield Frame("No se ve ningún atasco.", [draw(burrow)])
        return
    kind = burrow.hall[stop]
    cut_off, way, beyond = PLUGS[stop][kind]
    marks: list[Mark] = [arrow(stop, HOME[kind], 0.25, ROLES[kind])]
    if facing := [x for x in way if burrow.hall[x] in cut_off]:
        other = burrow.hall[facing[0]]
        marks += [
            arrow(facing[0], HOME[other], -0.2, ROLES[other]),
            ring((stop, 0)),
            ring((facing[0], 0)),
        ]
        caption = f"El {kind} y el {other} tendrían que atravesarse."
        grid = draw(burrow, marks=marks)
    else:
        trapped = [
            (x, y)
            for (x, y), symbol in occupants(burrow).items()
            if x == HOME[kind] and symbol in cut_off
        ]
        free = [x for x in beyond if burrow.hall[x] == "."]
        notes = {(x, 0): (SPACE, str(at)) for at, x in enumerate(free, start=1)}
        caption = (
            f"De la sala {kind} tienen que salir {len(trapped)} que no pueden "
            f"llegar a la suya, y hay sitio para {len(free)}."
        )
        grid = draw(burrow, notes, [SPACE], [*marks, *map(ring, trapped)])
    yield Frame(caption, [grid._replace(explain=partial(why, burrow))])


def frontier(burrow: Burrow, *, most: int = 60) -> Frames:
    """Los estados, en el orden en que A* los saca de la cola."""
    floor = lower_bound(burrow)
    for wasted, state, trail in islice(explore(pending(burrow)), most):
        plan = list(trips(burrow, trail))
        now = plan[-1].after if plan else burrow
        spent = sum(walk.energy for walk in plan)
        grid = draw(now, marks=[ring(walk.route[-1]) for walk in plan[-1:]])
        yield Frame(
            f"Gastado {spent} + cota {lower_bound(now)} = "
            f"{floor + wasted}. {_verdict(state)}",
            [grid._replace(explain=partial(why, now))],
        )
        if state == TIDY:
            return


def effort(burrow: Burrow, *, hidden: int = 0) -> Frames:
    """Cuántos estados saca de la cola cada versión de la búsqueda."""
    burrow = unfold(burrow, hidden)
    start, plain = pending(burrow), program.dijkstra(burrow)
    tally = {
        "Dijkstra": next(
            seen
            for seen, (_, state) in enumerate(plain, start=1)
            if pending(Burrow(*state)) == TIDY
        ),
        "A*": _effort(
            explore(start, lambda s: [*arrivals(s), *departures(s)], _never)
        ),
        "A*, a casa primero": _effort(explore(start, home_first, _never)),
        "A*, a casa primero y sin atascos": _effort(explore(start)),
    }
    marks: list[Mark] = []
    for row, (name, states) in enumerate(tally.items()):
        marks += [
            Label(0, row - 0.22, f"{name}: {number(states)}", "right"),
            Rect(0, row, states, row + 0.35, "strong" if row else "plain"),
        ]
    across = Axis(0, max(tally.values()), "Estados que salen de la cola")
    down = Axis(len(tally) - 0.5, -0.4, ticks=())
    yield Frame(
        f"Con salas de {count(len(burrow.rooms[0]), 'fila')}.",
        [Plot(across, down, marks, aspect=2.8)],
        stats=tally,
    )


def _ways_out(burrow: Burrow) -> Iterator[list[Trip]]:
    moves = [move for _, move, _ in departures(pending(burrow))]
    for door in DOORS:
        if walks := [trip(burrow, move) for move in moves if move[0] == door]:
            yield walks


def _verdict(state: State) -> str:
    if state == TIDY:
        return "¡Ordenada!"
    if any(arrivals(state)):
        return "Alguien puede irse a casa."
    if ways := len(list(departures(state))):
        return f"Hay {count(ways, 'movimiento')} que probar."
    return "Nadie puede moverse."


def _effort(found: Iterable[tuple[int, State, Trail]]) -> int:
    numbered = enumerate(found, start=1)
    return next(seen for seen, (_, state, _) in numbered if state == TIDY)


def _never(_: State) -> bool:
    return False
