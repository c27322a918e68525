"""El viaje orden a orden, y qué le hace un giro a una flecha."""

from collections.abc import Sequence
from functools import partial

from pasoapaso.limits import afford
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
    spread,
    thin,
    titled,
)
from pasoapaso.spanish import count, number, vector
from pasoapaso.y2020.day12.panels import (
    around,
    bounds,
    chart,
    pointer,
    tip_label,
)
from pasoapaso.y2020.day12.solution import (
    COMPASS,
    Order,
    State,
    Vector,
    advance,
    distance,
    turn,
    voyage,
)

POINTS = {"N": "norte", "S": "sur", "E": "este", "W": "oeste"}
HEADINGS = {vector: POINTS[letter] for letter, vector in COMPASS.items()}
SIDES = {"L": "izquierda", "R": "derecha"}
COURSE = [
    Key("Estela", "plain"),
    Key("Último tramo", "strong"),
    Key("Barco", "ink"),
]
MOST_FRAMES = 400
MOST_CORNERS = 600  # De la estela, que se repite en cada fotograma.
PORT = 0, 0


def part1(orders: list[Order]) -> Frames:
    """La flecha solo gira: es el rumbo."""
    return _sailing(orders, COMPASS["E"], beacon=False)


def part2(orders: list[Order], *, east: int = 10, north: int = 1) -> Frames:
    """La flecha gira y se estira: apunta a la baliza."""
    return _sailing(orders, (east, north), beacon=True)


def quarters(orders: list[Order], *, east: int = 5, north: int = 2) -> Frames:
    """Una flecha y sus dos catetos, girando de cuarto en cuarto de vuelta."""
    start = east, north
    legend = [
        Key(f"El tramo de {east}", "c1"),
        Key(f"El tramo de {north}", "c2"),
    ]
    for degrees in range(0, 360, 90):
        marks: list[Mark] = []
        earlier = max(degrees - 90, 0)
        before, tip = turn(start, earlier), turn(start, degrees)
        for angle in sorted({earlier, degrees}):
            elbow, end = turn((east, 0), angle), turn(start, angle)
            marks += [
                Path([PORT, elbow], "c1"),
                Path([elbow, end], "c2"),
                pointer(PORT, end, "ink" if angle == degrees else "muted"),
                tip_label(end, vector(end)),
            ]
        yield Frame(
            f"Tras {degrees}° a la izquierda: de {vector(before)} a "
            f"{vector(tip)}."
            if degrees
            else f"La flecha {vector(start)}: {east} al este y {north} al "
            "norte.",
            [chart(around(max(start)), marks, legend)],
        )


def powers(orders: list[Order]) -> Frames:
    """Multiplicar por i una y otra vez recorre los cuatro rumbos."""
    names = ["1", "i", "−1", "−i"]
    tips = [turn(COMPASS["E"], 90 * done) for done in range(4)]
    axes = Axis(-1.4, 1.4, ticks=()), Axis(-1.4, 1.4, ticks=())
    for done, name in enumerate(names):
        following = (done + 1) % 4
        before, after = tips[done], tips[following]
        x, y = advance(before, after, 1)
        marks: list[Mark] = [pointer(PORT, tip, "muted") for tip in tips]
        marks += [
            pointer(PORT, after, "active"),
            Link(*before, *after, "c1", arrow=True, bend=-0.2),
            Label(0.85 * x, 0.85 * y, "× i"),
        ]
        for tip, text in zip(tips, names, strict=True):
            marks.append(Label(1.22 * tip[0], 1.22 * tip[1], text))
        yield Frame(
            f"{name} × i = {names[following]}: del {HEADINGS[before]} "
            f"al {HEADINGS[after]}.",
            [chart(axes, marks)],
        )


def _sailing(orders: list[Order], arrow: Vector, beacon: bool) -> Frames:
    afford("Dibujar este viaje", memory=700 * len(orders))
    states = list(voyage(orders, arrow, beacon))
    tips = [advance(ship, arrow, 1) for ship, arrow in states]
    axes = bounds([ship for ship, _ in states] + tips)
    reach = max(abs(side) for _, arrow in states for side in arrow)
    moves = [
        d for d, (ship, _) in enumerate(states) if ship != states[d - 1][0]
    ]
    corners = [done for _, done in spread(moves, MOST_CORNERS)]
    sketched = " La estela está simplificada." * (len(corners) < len(moves))
    name = "Baliza" if beacon else "Rumbo"
    for done, (ship, arrow) in thin(states, MOST_FRAMES):
        previous = states[max(done - 1, 0)]
        wake = [PORT, *(states[at][0] for at in corners if at < done), ship]
        marks = _course(wake, previous[0], arrow, axes, beacon)
        caption = f"Al zarpar, {_bearing(arrow, beacon)}."
        if done:
            news = _news(orders[done - 1], states[done], beacon)
            caption = f"Orden {number(done)}, {news}."
        answer = None
        if done == len(orders):
            answer = distance(iter(states))
            marks.insert(0, Path([PORT, (ship[0], 0), ship], "muted"))
            legs = " + ".join(number(abs(side)) for side in ship)
            caption += f" Distancia al puerto: {legs} = {number(answer)}."
        panels = [chart(axes, marks, [*COURSE, Key(name, "active")], "El mapa")]
        if beacon:
            panels.append(_lookout(previous[1], arrow, reach))
        yield Frame(
            caption + sketched,
            panels,
            stats={
                "Orden": done,
                "Barco x": ship[0],
                "Barco y": ship[1],
                f"{name} x": arrow[0],
                f"{name} y": arrow[1],
            },
            step=done,
            answer=answer,
            state=partial(_position, ship, arrow, name),
        )


def _course(
    wake: Sequence[Vector],
    previous: Vector,
    arrow: Vector,
    axes: tuple[Axis, Axis],
    beacon: bool,
) -> list[Mark]:
    ship = wake[-1]
    # El rumbo mide 1: en un mapa grande hay que alargarlo para que se vea.
    size = max(axis.high - axis.low for axis in axes)
    tip = advance(ship, arrow, 1 if beacon else max(int(size / 11), 1))
    return [
        Path(wake, "plain"),
        Path([previous, ship], "strong"),
        Point(*PORT, "muted"),
        Label(*PORT, "Puerto", "below"),
        pointer(ship, tip, "active"),
        Point(*ship, "ink"),
    ]


def _lookout(before: Vector, arrow: Vector, reach: int) -> Plot:
    marks = [
        pointer(PORT, before, "muted"),
        pointer(PORT, arrow, "active"),
        Point(*PORT, "ink"),
        tip_label(arrow, vector(arrow)),
    ]
    legend = [Key("Antes de la orden", "muted"), Key("Ahora", "active")]
    return chart(around(reach), marks, legend, "La baliza, desde el barco")


def _bearing(arrow: Vector, beacon: bool) -> str:
    if beacon:
        return f"la baliza queda a {vector(arrow)} del barco"
    return f"el barco mira al {HEADINGS[arrow]}"


def _news(order: Order, state: State, beacon: bool) -> str:
    (letter, value), (ship, arrow) = order, state
    amount = number(value)
    if letter in "LR":
        news = f"tras girar a la {SIDES[letter]}, {_bearing(arrow, beacon)}"
    elif letter == "F" and beacon:
        times = count(value, "vez", "veces")
        news = f"avanza {times} {vector(arrow)}, hasta {vector(ship)}"
    elif letter == "F":
        news = f"avanza {amount} al {HEADINGS[arrow]}, hasta {vector(ship)}"
    elif beacon:
        news = f"la baliza va {amount} al {POINTS[letter]}; el barco, quieto"
    else:
        news = (
            f"va {amount} al {POINTS[letter]} sin girar, hasta {vector(ship)}"
        )
    return f"{letter}{amount}: {news}"


def _position(ship: Vector, arrow: Vector, name: str) -> str:
    return titled(
        "Al este y al norte; la flecha, desde el barco",
        [f"Barco: {ship[0]}, {ship[1]}", f"{name}: {arrow[0]}, {arrow[1]}"],
    )
