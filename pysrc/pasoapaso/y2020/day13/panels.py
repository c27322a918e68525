"""Los dibujos del día: el horario, la criba de minutos y los intentos."""

from pasoapaso.scenes import (
    Axis,
    Explanation,
    Grid,
    Key,
    Label,
    Link,
    Mark,
    Path,
    Plot,
    Rect,
    Role,
)
from pasoapaso.scenes.tapes import Story, Tape
from pasoapaso.spanish import number
from pasoapaso.y2020.day13.solution import Bus, Rhythm, wait

ROWS = 7
CHART_WIDTH, CHART_MINUTES = 15, 105
MOST_DEPARTURES = 40

BLANK, LATER, TRYING, LOCKED = range(4)
TRIAL_KEYS = [
    Key("", "empty"),
    Key("Aún no cuenta", "muted"),
    Key("El que toca encajar", "active"),
    Key("Puntual", "good"),
]
CHART_KEYS = [
    Key("", "empty"),
    Key("Tachado ahora", "soft"),
    Key("Sigue valiendo", "strong"),
]


def timeline(
    arrival: int, periods: list[int], chosen: int, role: Role = "active"
) -> Plot:
    """Las salidas de cada autobús, antes y después de nuestra llegada."""
    reach = sorted(periods)[len(periods) // 2] + 2
    marks: list[Mark] = [Link(0, -0.6, 0, len(periods) - 0.4, "ink")]
    for y, period in enumerate(periods):
        left = wait(arrival, period)
        if period == chosen and left:
            gone = max(left - period, -reach)
            marks.append(Rect(gone, y - 0.2, 0, y + 0.2, "plain"))
        bar = role if period == chosen else "soft"
        marks.append(Rect(0, y - 0.2, min(left, reach), y + 0.2, bar))
        if left > reach:  # La espera sigue fuera del dibujo.
            marks.append(Link(reach * 0.75, y, reach, y, "ink", arrow=True))
        near = range(-MOST_DEPARTURES, MOST_DEPARTURES)
        times = [left + turn * period for turn in near]
        stops = [(time, y) for time in times if abs(time) <= reach]
        marks.append(Path(stops, "ink", dotted=True))
        marks.append(Label(reach * 1.06, y, _short(left), "right"))
    names = [(y, _short(period)) for y, period in enumerate(periods)]
    return Plot(
        Axis(-reach, reach * 1.3, "Minutos desde que llegamos"),
        Axis(len(periods) - 0.4, -0.6, "Autobús", names),
        marks,
        [Key("Salida", "ink"), Key("Resto", "plain"), Key("Espera", "soft")],
        aspect=2.2 if len(periods) < 6 else 1.4,
    )


def trials(
    buses: list[Bus], current: int, rhythm: Rhythm, jumps: list[int | None]
) -> Grid:
    """Una fila por minuto probado, con el retraso de cada autobús."""
    times = [
        None if jump is None else rhythm.time + jump * rhythm.stride
        for jump in jumps
    ]
    rows = ["⋮" if time is None else _short(time, 18) for time in times]
    times += [None] * (ROWS - len(jumps))
    cells, labels = bytearray(), []
    for time in times:
        for x, bus in enumerate(buses):
            late = wait((time or 0) + bus.offset, bus.period)
            kind = LATER if x > current else TRYING if late else LOCKED
            cells.append(BLANK if time is None else kind)
            labels.append("" if time is None else _short(late))

    def why(x: int, y: int) -> Explanation:
        time = times[y]
        if time is None:
            return Explanation("En esta fila no hay ningún minuto dibujado.")
        return Explanation(_reason(time, buses[x]))

    return Grid(
        len(buses),
        bytes(cells),
        TRIAL_KEYS,
        title="Retraso de cada autobús, por minuto probado",
        labels=labels,
        columns=[_short(bus.period) for bus in buses],
        rows=rows + [""] * (ROWS - len(rows)),
        explain=why,
    )


def chart(buses: list[Bus], before: Rhythm, after: Rhythm | None) -> Grid:
    """Los primeros minutos, con los que pasan la criba de esos autobuses."""
    minutes = range(CHART_MINUTES)
    kept = [rhythm for rhythm in (before, after) if rhythm]

    def why(time: int) -> Story:
        late = [bus for bus in buses if wait(time + bus.offset, bus.period)]
        return " ".join(_reason(time, b) for b in late[:1] or buses), []

    cells = (sum(t % r.stride == r.time for r in kept) for t in minutes)
    view, labels = Tape(minutes, CHART_WIDTH), list(map(str, minutes))
    return view.grid(cells, CHART_KEYS, why, labels=labels)


def _reason(time: int, bus: Bus) -> str:
    due = time + bus.offset
    late = wait(due, bus.period)
    outcome = f"pero no sale hasta el {number(due + late)}"
    return (
        f"Al {number(bus.period)} le toca salir en el minuto {number(time)} + "
        f"{bus.offset} = {number(due)}, {outcome if late else 'y así es'}."
    )


def _short(value: int, room: int = 6) -> str:
    """El número o, si no cabe, sus últimas cifras."""
    digits = str(value)
    return digits if len(digits) <= room else "…" + digits[1 - room :]
