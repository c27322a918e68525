"""Un turno visto de cerca: el arco hasta la vez anterior, y la memoria."""

from collections.abc import Sequence

from pasoapaso.scenes import (
    Axis,
    Grid,
    Key,
    Label,
    Link,
    Mark,
    Plot,
    Point,
    Role,
)
from pasoapaso.scenes.tapes import Story, tape
from pasoapaso.spanish import number

Spoken = Sequence[int]  # Lo dicho hasta ahora: el turno 1 es el índice 0.

COLUMNS, ROWS = 10, 3
NODES = [
    Key("Recién dicho", "active"),
    Key("La vez anterior", "strong"),
    Key("El siguiente", "good"),
]
SLOTS = [
    Key("Sin estrenar", "empty"),
    Key("Último turno en que se dijo", "soft"),
    Key("La que consultamos", "active"),
]


def strip(spoken: Spoken, age: int | None) -> Plot:
    """Los últimos turnos en fila y, si se da, la edad del último número."""
    now = len(spoken)
    # En un teléfono caben menos números cuanto más largos son.
    slots = 10 if now < 100 and max(spoken) < 100 else 6
    turns = list(range(max(now - slots + 2, 1), now + 1))
    before = now - age if age else None
    marks: list[Mark] = []
    places = {turn: x for x, turn in enumerate(turns)}
    if before and before not in places:
        places = {before: 0} | {turn: places[turn] for turn in turns[2:]}
        marks.append(Label(1, 0, "…"))
    if before:
        left, right = places[before], places[now]
        width = (right - left) / slots
        bend = min(0.45, 0.13 / width)
        marks.append(Link(left, 0, right, 0, "strong", bend=bend))
        top = max(0.4, 4.6 * bend * width)
        marks.append(Label((left + right) / 2, top, f"hace {age}", "above"))
    for turn, x in places.items():
        role: Role = "strong" if turn == before else "soft"
        role = "active" if turn == now else role
        marks.append(Point(x, 0, role, str(spoken[turn - 1])))
    if age is not None:
        places[now + 1] = places[now] + 1
        marks.append(Point(places[now + 1], 0, "good", str(age)))
    ticks = [(x, str(turn)) for turn, x in sorted(places.items())]
    return Plot(
        Axis(-0.3, slots - 0.7, "Turno", ticks),
        Axis(-0.2, 1, ticks=()),
        marks,
        NODES,
        aspect=2.6,
    )


def memory(spoken: Spoken) -> Grid:
    """Las casillas cercanas a la del último número, antes de apuntarlo."""
    *earlier, asked = spoken
    last_seen = {said: turn for turn, said in enumerate(earlier, start=1)}
    view = tape(asked + ROWS * COLUMNS, COLUMNS, asked, ROWS)
    shown = view.shown
    turns = [last_seen.get(said, 0) for said in shown]
    cells = bytearray(map(bool, turns))
    cells[shown.index(asked)] = 2

    def why(place: int) -> Story:
        said, turn, now = number(place), last_seen.get(place), len(spoken)
        news = f"no ha salido antes del turno {now}: tras él iría un 0"
        if turn:
            news = f"está apuntado en el turno {turn}. Dicho en el {now}, "
            news += f"tras él iría {now} − {turn} = {now - turn}"
        return f"El {said} {news}.", []

    title = "La memoria: una casilla por número"
    labels = [str(turn or "") for turn in turns]
    return view.grid(cells, SLOTS, why, title, labels)._replace(
        columns=[f"+{units}" for units in range(COLUMNS)],
        rows=[str(said) for said in shown[::COLUMNS]],
    )
