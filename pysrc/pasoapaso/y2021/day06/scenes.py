"""El banco, pez por pez y en nueve montones."""

from functools import partial
from itertools import islice

from pasoapaso.scenes import (
    Axis,
    Cell,
    Explanation,
    Frame,
    Frames,
    Grid,
    Key,
    Label,
    Link,
    Mark,
    Path,
    Plot,
    Point,
    Ramp,
    Rect,
    Role,
    Span,
    Table,
    thin,
    titled,
)
from pasoapaso.spanish import count, number
from pasoapaso.y2021.day06 import naive
from pasoapaso.y2021.day06.leaps import Leap, leaps
from pasoapaso.y2021.day06.solution import (
    NEWBORN,
    RESTART,
    Census,
    School,
    census,
    history,
)

MOST_WRITTEN = 500_000  # Una entrada de verdad no llega en 80 días.
TIMERS = range(NEWBORN + 1)
KINDS = [
    Key("Esperan", "soft"),
    Key("Crían mañana", "active"),
    Key("Acaban de criar", "c1"),
    Key("Acaban de nacer", "good"),
]
POWERS = [
    (1e3, "mil"),
    (1e6, "un millón"),
    (1e9, "mil millones"),
    (1e12, "un billón"),
]


def part1(school: School, *, days: int = 80) -> Frames:
    """Nueve montones que bajan un puesto cada día."""
    shown = thin(history(census(school), days))
    top = max(max(counts) / sum(counts) for _, counts in shown)
    for day, counts in shown:
        born, total = counts[NEWBORN] if day else 0, sum(counts)
        yield Frame(
            _caption(day, total, born),
            [_piles(counts, born, top), _ledger(counts, born)],
            stats={"Día": day, "Nacen": born, "Peces": total},
            step=day,
            answer=total if day == days else None,
            state=partial(_as_text, school, day, counts),
        )


def part2(school: School, *, days: int = 256) -> Frames:
    """Lo mismo, durante más días."""
    return part1(school, days=days)


def diary(school: School, *, days: int = 10) -> Frames:
    """Un renglón por día y una columna por pez: para bancos pequeños."""
    schools = [naive.grow(school, day) for day in range(days + 1)]
    width = len(schools[-1])
    cells, labels = bytearray(), []
    for day, timers in enumerate(schools):
        kinds = bytes(1 + _kind(schools, x, day) for x in range(len(timers)))
        cells += kinds.ljust(width, b"\0")
        labels += [*map(str, timers)] + [""] * (width - len(timers))
    grid = Grid(
        width,
        bytes(cells),
        [Key("", "empty"), *KINDS],
        labels=labels,
        rows=[f"Día {day}" for day in range(days + 1)],
        explain=partial(_why_fish, schools),
    )
    yield Frame(f"De {len(school)} peces a {width} en {days} días.", [grid])


def growth(school: School, *, days: int = 256) -> Frames:
    """La población, en escala logarítmica."""
    totals = list(enumerate(map(sum, history(census(school), days))))
    marks: list[Mark] = [Path(totals, "strong")]
    for part, (x, y) in enumerate([totals[80], totals[-1]], start=1):
        marks += [
            Point(x, y, "active"),
            Label(x, 2 * y, f"Parte {part}", "left"),
        ]
    plot = Plot(
        Axis(0, days, "Día"),
        Axis(100, 1e13, "Peces", POWERS, log=True),
        marks,
        aspect=1.5,
    )
    yield Frame(f"Día {days}: {_fish(totals[-1][1])}.", [plot])


def doubling(_: School, *, times: int = 7) -> Frames:
    """La tabla de cada salto, de un día en adelante."""
    for bit, leap in enumerate(islice(leaps(), times)):
        span = count(1 << bit, "día")
        amounts = [amount for row in leap for amount in row]
        top = max(amounts)
        grid = Grid(
            len(TIMERS),
            bytes(amounts),
            [Key("", "empty")],
            f"Relojes al cabo de {span}",
            Ramp("Peces", "1", str(top), top),
            [str(amount or "") for amount in amounts],
            columns=[str(timer) for timer in TIMERS],
            rows=[f"Un {timer}" for timer in TIMERS],
            explain=partial(_why_leap, leap, span),
        )
        yield Frame(f"El salto de {span}.", [grid])


def _fish(amount: int) -> str:
    return count(amount, "pez", "peces")


def _caption(day: int, total: int, born: int) -> str:
    if not day:
        return f"Al empezar: {_fish(total)}."
    news = {0: "no nace ninguno", 1: "nace uno"}.get(born)
    news = news or f"nacen {number(born)}"
    return f"Día {number(day)}: {news}, y hay {_fish(total)}."


def _piles(counts: Census, born: int, top: float) -> Plot:
    """Cada montón, como parte del banco; las flechas salen del 0."""
    total, height = sum(counts), 100 * top
    marks: list[Mark] = []
    for timer, amount in enumerate(counts):
        arrived = born if timer in (RESTART, NEWBORN) else 0
        # Primero se divide: los enteros enormes no caben en un `float`.
        middle, end = 100 * ((amount - arrived) / total), 100 * (amount / total)
        left, right = timer - 0.4, timer + 0.4
        if amount > arrived:
            marks.append(Rect(left, 0, right, middle, _role(timer, 0)))
        if arrived:
            marks.append(Rect(left, middle, right, end, _role(timer, born)))
    for timer, level in (RESTART, 1.1 * height), (NEWBORN, 1.2 * height):
        role = _role(timer, 1)
        start, end = (
            100 * (counts[x] / total) + height / 50 for x in (0, timer)
        )
        marks += [
            Path([(0, start), (0, level), (timer, level)], role),
            Link(timer, level, timer, end, role, arrow=True),
        ]
    return Plot(
        Axis(-0.6, 8.6, "Reloj", [(timer, str(timer)) for timer in TIMERS]),
        Axis(0, 1.25 * height, "% del banco"),
        marks,
        KINDS,
        aspect=1.3,
    )


def _role(timer: int, born: int) -> Role:
    if born and timer in (RESTART, NEWBORN):
        return "c1" if timer == RESTART else "good"
    return "soft" if timer else "active"


def _ledger(counts: Census, born: int) -> Table:
    rows: list[list[Cell]] = []
    for timer, amount in enumerate(counts):
        role, text = _role(timer, born), number(amount)
        marked = amount and role != "soft"
        rows.append([str(timer), Span(text, role) if marked else text])
    return Table(["Reloj", "Peces"], rows)


def _as_text(school: School, day: int, counts: Census) -> str:
    """La lista de los peces, mientras se pueda escribir, y su censo."""
    lines = (f"{timer}: {n}" for timer, n in enumerate(counts))
    tally = titled("Cuántos peces hay con cada reloj", lines)
    if sum(counts) > MOST_WRITTEN:
        return tally
    return ",".join(map(str, naive.grow(school, day))) + "\n\n" + tally


def _kind(schools: list[School], x: int, day: int) -> int:
    """El lugar en `KINDS` del pez x, ese día."""
    if day and x >= len(schools[day - 1]):
        return 3
    if day and schools[day - 1][x] == 0:
        return 2
    return 0 if schools[day][x] else 1


def _why_fish(schools: list[School], x: int, day: int) -> Explanation:
    if x >= len(schools[day]):
        return Explanation("Este pez todavía no ha nacido.")
    timer = schools[day][x]
    future = f"Criará el día {day + timer + 1}."
    if not day:
        return Explanation(f"Empieza con el reloj en {timer}. {future}")
    yesterday = schools[day - 1]
    parents = [at for at, before in enumerate(yesterday) if before == 0]
    if x >= len(yesterday):
        parent = parents[x - len(yesterday)]
        return Explanation(
            f"Acaba de nacer, de un pez que ayer marcaba 0. {future}",
            [(parent, day - 1, "ink")],
        )
    if x in parents:
        child = len(yesterday) + parents.index(x)
        return Explanation(
            f"Ayer marcaba 0: hoy ha criado y vuelve al {RESTART}. {future}",
            [(x, day - 1, "ink"), (child, day, "good")],
        )
    return Explanation(
        f"Ayer marcaba {timer + 1}, y hoy uno menos. {future}",
        [(x, day - 1, "ink")],
    )


def _why_leap(leap: Leap, span: str, x: int, y: int) -> Explanation:
    row = leap[y]
    timers = [timer for timer in TIMERS if row[timer]]
    return Explanation(
        f"En {span}, un pez con el reloj en {y} pasa a ser {_fish(sum(row))}, "
        f"{row[x] or 'ninguno'} con el reloj en {x}.",
        [(timer, y, "ink") for timer in timers],
    )
