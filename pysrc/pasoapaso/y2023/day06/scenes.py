"""La regata, y la parábola que dibujan sus barcos al llegar."""

from functools import partial

from pasoapaso.scenes import (
    Axis,
    Frame,
    Frames,
    Key,
    Label,
    Link,
    Mark,
    Path,
    Plot,
    Point,
    Rect,
    Role,
    Table,
    thin,
    titled,
)
from pasoapaso.spanish import count, number
from pasoapaso.y2023.day06.program import wins
from pasoapaso.y2023.day06.solution import Race, Sheet, ways

MOST_BARS = 100
VERDICTS = [Key("No lo bate", "plain"), Key("Bate el récord", "good")]


def part1(sheet: Sheet) -> Frames:
    """Carrera por carrera, lo que asoma por encima del récord."""
    product, found = 1, [ways(*race) for race in sheet.races]
    for at, race in enumerate(sheet.races, 1):
        product *= found[at - 1]
        yield Frame(
            f"Carrera {at}. {_verdict(race)} Producto: {number(product)}.",
            [_hill(race)],
            {"Carrera": at, "Formas": found[at - 1], "Producto": product},
            at,
            product if at == len(found) else None,
            partial(titled, "Formas de ganar cada carrera", found[:at]),
        )


def part2(sheet: Sheet) -> Frames:
    """La bisección acorrala a la primera carga que gana."""
    time, _ = race = sheet.joined
    answer = ways(*race)
    first, spans = (time - answer + 1) // 2, [(0, time // 2)] * bool(answer)
    while spans and spans[-1][1] - spans[-1][0] > 1:
        low, high = spans[-1]
        middle = (low + high) // 2
        spans.append((low, middle) if middle >= first else (middle, high))
    for step, (low, high) in thin(spans, 100):
        yield Frame(
            f"Con {number(low)} se pierde, y con {number(high)} se gana. "
            f"En medio: {count(high - low - 1, 'carga')} sin probar.",
            [_hill(race, (low, high)), _trials(race, [low, high])],
            {"Pruebas": step, "Pierde": low, "Gana": high},
            step,
            state=partial(
                titled, "Una carga que pierde y una que gana", [low, high]
            ),
        )
    ends = [first, time - first] if answer else [time // 2]
    yield Frame(
        _verdict(race),
        [_hill(race), _trials(race, ends)],
        {"Formas": answer},
        answer=answer,
        state=partial(
            titled, "La primera carga que gana y la última", ends * bool(answer)
        ),
    )


def regatta(sheet: Sheet) -> Frames:
    """La primera carrera, con un barco por cada carga posible."""
    time, record = sheet.races[0]
    across = Axis(-1, max(record, time * time // 4) + 2, "Distancia")
    ticks = [(float(hold), str(hold)) for hold in range(time + 1)]
    lanes = Axis(time + 0.6, -1.4, "Carga", ticks)
    legend = [Key("Cargando", "active"), Key("Navega", "c1"), VERDICTS[1]]
    for now in range(time + 1):
        marks: list[Mark] = [
            Link(record, -0.5, record, time + 0.5, "ink"),
            Label(record, -0.5, "Récord", "above"),
        ]
        ahead = 0
        for hold in range(time + 1):
            x = hold * max(0, now - hold)
            role: Role = (
                "good" if x > record else "c1" if hold <= now else "active"
            )
            marks += [Link(0, hold, x, hold, role)] * bool(x)
            marks.append(Point(x, hold, role))
            ahead += x > record
        yield Frame(
            f"Milisegundo {now} de {time}. Han pasado del récord: {ahead}.",
            [Plot(across, lanes, marks, legend, aspect=1.3)],
        )


def _verdict(race: Race) -> str:
    if not (amount := ways(*race)):
        return f"Ninguna carga pasa de {number(race.record)}."
    first = (race.time - amount + 1) // 2
    return (
        f"Se gana cargando de {number(first)} a {number(race.time - first)}: "
        f"{count(amount, 'forma')}."
    )


def _trials(race: Race, holds: list[int]) -> Table:
    rows = [
        [
            number(hold),
            number(hold * (race.time - hold)),
            "✗✓"[wins(hold, *race)],
        ]
        for hold in holds
    ]
    return Table(
        ["Carga", "Distancia", ""], rows, title=f"Récord: {number(race.record)}"
    )


def _hill(race: Race, doubt: tuple[int, int] | None = None) -> Plot:
    """La distancia de cada carga. Si son enormes, en tantos por uno."""
    time, record = race
    top, marks = max(record, time * time // 4, 1), list[Mark]()
    legend, level = VERDICTS, record / top
    if time <= MOST_BARS and not doubt:
        for hold in range(time + 1):
            role = VERDICTS[wins(hold, *race)].role
            height = hold * (time - hold) / top
            marks.append(
                Rect(
                    (hold - 0.4) / (time or 1),
                    0,
                    (hold + 0.4) / (time or 1),
                    height,
                    role,
                )
            )
    else:
        first = (time - ways(*race) + 1) // 2
        if doubt:
            low, high = (hold / time for hold in doubt)
            marks.append(Rect(low - 0.003, 0, high + 0.003, 1.1, "pending"))
            legend = [Key("Aquí está la primera que gana", "pending")]
        for start, key in zip((0, first), VERDICTS, strict=True):
            holds = [start + (time - 2 * start) * i // 40 for i in range(41)]
            points = [
                (round(h / time, 4), round(h * (time - h) / top, 4))
                for h in holds
            ]
            if not start or (ways(*race) and not doubt):
                marks.append(Path(points, key.role))
    margin = 0.02 + 0.5 / (time or 1)
    marks.append(Link(-margin, level, 1 + margin, level, "ink"))
    marks.append(Label(0.5 if doubt else 0.1, level, "Récord", "above"))
    ticks = [(h / (time or 1), number(h)) for h in sorted({0, time // 2, time})]
    across = Axis(-margin, 1 + margin, "Milisegundos de carga", ticks)
    heights = [(0, "0"), (level, number(record))] if record < 10**6 else []
    return Plot(
        across, Axis(0, 1.15, "Distancia", heights), marks, legend, aspect=1.5
    )
