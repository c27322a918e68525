"""Los caminos que se cortan, la pedrada, y el granizo visto desde la piedra."""

from fractions import Fraction
from functools import partial
from itertools import accumulate

from pasoapaso.scenes import (
    Explanation,
    Frame,
    Frames,
    Grid,
    Key,
    Link,
    Mark,
    Path,
    Point,
    Role,
    budget,
    spread,
    thin,
    titled,
)
from pasoapaso.spanish import count, decimal, number
from pasoapaso.y2023.day24.generate import as_text
from pasoapaso.y2023.day24.panels import View, around, shows
from pasoapaso.y2023.day24.program import Hail, Row, instants
from pasoapaso.y2023.day24.solution import (
    HIGH,
    LOW,
    crossings,
    reductions,
    throw,
)

MOST_LABELLED = 8
MOST_DRAWN = 100  # Caminos de fondo: con más, solo se ve una mancha.
TURNS = 16  # Los fotogramas que se tarda en subir a la piedra.
UNKNOWNS = ["X", "Y", "Z", "VX", "VY", "VZ"]
CROSSING, MISS = Key("Cuenta", "good"), Key("No cuenta", "bad")
PAIR = [Key("Camino", "active"), Key("Pasado", "muted"), CROSSING, MISS]
SWEEP = [Key("Este granizo", "active"), Key("Anteriores", "soft"), CROSSING]
FLIGHT = [Key("Salida", "c1"), Key("Piedra", "active"), Key("Choque", "bad")]
ENTRIES = [
    Key("Cero", "empty"),
    Key("Otro número", "soft"),
    Key("Pivote", "active"),
    Key("Despejada", "strong"),
]


def part1(storm: list[Hail], *, low: int = LOW, high: int = HIGH) -> Frames:
    """Pareja por pareja si son pocos; si no, granizo por granizo."""
    found = list(crossings(storm, low, high))
    draw = _by_pairs if 1 < len(storm) <= MOST_LABELLED else _by_hail
    return draw(storm, found, low, high)


def _by_pairs(
    storm: list[Hail], found: list[list[Hail]], low: int, high: int
) -> Frames:
    view = around([(low, low), (high, high)], 0.35)
    ground = [mark for hail in storm for mark in view.trail(hail, "soft")]
    ground.append(view.zone(low, high))
    pairs = [(i, j) for j in range(len(storm)) for i in range(j)]
    good: list[Mark] = []
    for step, (i, j) in enumerate(pairs, start=1):
        a, b, marks = storm[i], storm[j], list(ground)
        for hail in a, b:
            marks += view.trail(hail, "muted", way=-1)
            marks += view.trail(hail, "active", arrow=True)
        for at, hail in enumerate(storm):
            if shows(spot := view.at(hail, 0)):
                role: Role = "active" if at in (i, j) else "soft"
                marks.append(Point(*spot, role, str(at + 1)))
        verdict = "van en paralelo"
        if when := instants(a, b):
            x, y = (_rounded(a[k] + a[k + 3] * when[0]) for k in (0, 1))
            spot = view.at(a, float(when[0]))
            verdict = f"sus rectas se cortan en ({x}; {y}), "
            if a in found[j]:
                good.append(Point(*spot, "good"))
                verdict += "dentro de la zona"
            else:
                marks += [Point(*spot, "bad")] * shows(spot)
                verdict += _fault(when, i, j)
        yield Frame(
            f"{i + 1} y {j + 1}: {verdict}. Llevamos {len(good)}.",
            [view.plot(marks + good, PAIR, [low, high])],
            {"Pareja": f"{i + 1} y {j + 1}", "Cruces": len(good)},
            step,
            len(good) if step == len(pairs) else None,
            partial(_pairs_text, storm, found, j + 1, len(good)),
        )


def _fault(when: tuple[Fraction, Fraction], i: int, j: int) -> str:
    if max(when) < 0:
        return "pero los dos ya han pasado por ahí"
    if min(when) < 0:
        return f"pero el {1 + (i if when[0] < 0 else j)} ya ha pasado por ahí"
    return "fuera de la zona"


def _by_hail(
    storm: list[Hail], found: list[list[Hail]], low: int, high: int
) -> Frames:
    view = around([(low, low), (high, high)], 0.2)
    trails = [(i, view.trail(h, "soft")) for i, h in spread(storm, MOST_DRAWN)]
    totals = list(accumulate(map(len, found)))
    note = " De fondo, una muestra." * (len(trails) < len(storm))
    for at, hail in thin(storm, budget(100, len(storm), 30_000)):
        times = (instants(hail, other) for other in found[at])
        spots = [view.at(hail, float(when[0])) for when in times if when]
        marks = [mark for i, trail in trails if i < at for mark in trail]
        marks += view.trail(hail, "active", arrow=True)
        marks += view.zone(low, high), Path(spots, "good", dotted=True)
        yield Frame(
            f"El granizo {at + 1} corta {count(len(spots), 'camino')} de los "
            f"anteriores dentro de la zona. Total: {number(totals[at])}.{note}",
            [view.plot(marks, SWEEP, [low, high])],
            {"Granizo": at + 1, "Nuevos": len(spots), "Cruces": totals[at]},
            at + 1,
            totals[at] if at == len(storm) - 1 else None,
            partial(_pairs_text, storm, found, at + 1, totals[at]),
        )


def _pairs_text(
    storm: list[Hail], found: list[list[Hail]], seen: int, total: int
) -> str:
    pairs = [
        f"{i + 1} {j + 1}"
        for j, crossed in enumerate(map(set, found[:seen]))
        for i in range(j)
        if storm[i] in crossed
    ]
    heading = "Parejas que se cruzan hasta aquí, por su número de línea"
    return titled(heading, pairs[:total])


def part2(storm: list[Hail]) -> Frames:
    """La piedra les da uno por uno; después, lo mismo visto desde ella."""
    rock, times = throw(storm)
    hits = sorted(zip(times, range(len(storm)), strict=True))
    drawn = [(storm[at], float(t)) for _, (t, at) in spread(hits, MOST_DRAWN)]
    end = float(hits[-1][0])
    goal = rock[0] + rock[3] * end, rock[1] + rock[4] * end
    starts = [(hail[0], hail[1]) for hail, _ in [*drawn, (rock, 0)]]
    view = around([*starts, goal], 0.06)
    state = partial(_throw_text, rock, times)
    note = " Se dibuja una muestra." * (len(drawn) < len(storm))
    for done, (time, at) in thin(hits, 50):
        yield Frame(
            f"En el instante {_rounded(time)}, la piedra le da al granizo "
            f"{at + 1}.{note}",
            [view.plot(_flight(view, rock, drawn, float(time), 0), FLIGHT)],
            {"Choque": done + 1, "Granizo": at + 1, "Instante": str(time)},
            done + 1,
            state=state,
        )
    start, speed = (", ".join(map(number, v)) for v in (rock[:3], rock[3:]))
    for turn in range(1, TURNS + 1):
        caption = (
            "El vuelo entero, visto por quien sigue a la piedra al "
            f"{100 * turn // TURNS} % de su velocidad."
        )
        if turn == TURNS:
            caption = (
                f"A velocidad ({speed}), la piedra parece quieta y todos los "
                f"caminos acaban en ella: ({start})."
            )
        marks = _flight(view, rock, drawn, end, turn / TURNS)
        yield Frame(
            caption,
            [view.plot(marks, FLIGHT)],
            step=len(storm) + turn,
            answer=sum(rock[:3]) if turn == TURNS else None,
            state=state,
        )


def _flight(
    view: View,
    rock: Hail,
    drawn: list[tuple[Hail, float]],
    now: float,
    share: float,
) -> list[Mark]:
    """Lo recorrido hasta `now`, si se resta esa parte de la velocidad."""

    def seen(hail: Hail, time: float) -> tuple[float, float]:
        speed = [hail[i] - share * rock[i] for i in (3, 4)]
        return view.at([*hail[:3], *speed], time)

    role: Role = "c1" if len(drawn) <= MOST_LABELLED else "soft"
    marks: list[Mark] = [
        Link(*seen(hail, 0), *seen(hail, min(time, now)), role)
        for hail, time in drawn
    ]
    starts = [seen(hail, 0) for hail, _ in drawn]
    broken = [seen(hail, time) for hail, time in drawn if time <= now]
    return [
        *marks,
        Link(*seen(rock, 0), *seen(rock, now), "active"),
        Path(starts, "c1", dotted=True),
        Path(broken, "bad", dotted=True),
        Point(*seen(rock, 0), "active", "P"),
    ]


def _throw_text(rock: Hail, times: list[Fraction]) -> str:
    heading = "La piedra y, línea por línea, el instante de cada choque"
    return titled(heading, [as_text([rock]), *times])


def elimination(storm: list[Hail]) -> Frames:
    """La tabla de coeficientes, incógnita a incógnita."""
    for done, rows in enumerate(reductions(storm)):
        cells = [
            2 + (x < done - 1) if x == y < done else bool(value)
            for y, row in enumerate(rows)
            for x, value in enumerate(row)
        ]
        labels = [_rounded(value) for row in rows for value in row]
        grid = Grid(7, bytes(cells), ENTRIES, labels=labels)
        grid = grid._replace(
            columns=[*UNKNOWNS, "="], explain=partial(why, rows)
        )
        caption = "Cada fila es una ecuación; cada columna, una incógnita."
        if done:
            caption = f"{UNKNOWNS[done - 1]} ya solo aparece en una ecuación."
        yield Frame(caption, [grid])


def why(rows: list[Row], x: int, y: int) -> Explanation:
    """La ecuación de esa fila, con sus números exactos."""
    pairs = zip(rows[y], UNKNOWNS, strict=False)
    left = " + ".join(
        f"{n}·{name}" if n != 1 else name for n, name in pairs if n
    )
    text = f"{left or 0} = {rows[y][-1]}".replace("+ -", "− ").replace("-", "−")
    return Explanation(f"Esta fila dice que {text}.")


def _rounded(value: Fraction) -> str:
    if value.denominator == 1 or abs(value) >= 100:
        return number(round(value))
    return decimal(float(value))
