"""Una recta por categoría, y las semillas bajando de una a otra."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import pairwise

from pasoapaso.limits import afford
from pasoapaso.scenes import (
    CATEGORIES,
    Axis,
    Frame,
    Frames,
    Key,
    Link,
    Mark,
    Path,
    Plot,
    Point,
    Role,
    Table,
    spread,
    thin,
    titled,
    window,
)
from pasoapaso.scenes.intervals import Bar, number_line
from pasoapaso.spanish import count, number, shorten, signed
from pasoapaso.y2023.day05.generate import NAMES
from pasoapaso.y2023.day05.program import Rule, Span
from pasoapaso.y2023.day05.solution import (
    Almanac,
    journey,
    pieces,
    seed_spans,
    stages,
)

MOST_FRAMES = 40
MOST_LANES = 8
MOST_BARS = 60  # De un mismo color, en una recta.
MOST_THREADED = 64  # Hasta este número, cada semilla tiene su propio hilo.
MOST_UNSCALED = 100_000  # Desde aquí, el eje va en millones, o en más.
LANE = 0.32  # Lo que sobresale una barra a cada lado de su recta.
WORDS = "Semilla Tierra Abono Agua Luz Temp. Humedad Parcela"
SPANISH = dict(zip(NAMES.split(), WORDS.split(), strict=True))


def part1(almanac: Almanac) -> Frames:
    """Cada semilla baja por su hilo hasta una parcela."""
    seeds, names, maps = almanac
    plots = [journey(seed, maps)[-1] for seed in seeds]
    lanes = [at for at, _ in spread(names, MOST_LANES)]
    top = _top(almanac, max(seeds))
    labels = [_name(names[at]) for at in lanes]
    threads: list[Mark] = []
    best = plots.index(min(plots))
    for step, at in thin([*range(len(seeds)), best], MOST_FRAMES):
        values, is_last = journey(seeds[at], maps), step == len(seeds)
        lowest = min(plots[: step + 1])
        points = [(values[lane], 2 * y) for y, lane in enumerate(lanes)]
        role: Role = "good" if is_last else "active"
        over = [*threads[-MOST_FRAMES:], Path(points, role)]
        over += [Point(*point, role) for point in points]
        rows = [
            [label, number(value)]
            for label, (value, _) in zip(labels, points, strict=True)
        ]
        yield Frame(
            f"{'Gana la' if is_last else 'La'} semilla {number(seeds[at])}"
            f"{', que' if is_last else ''} va a la parcela "
            f"{number(plots[at])}.",
            [
                _lines(top, labels, [], over),
                Table(["Categoría", "Número"], rows),
            ],
            {"Semilla": seeds[at], "Parcela": plots[at], "Mínima": lowest},
            step + 1,
            lowest if is_last else None,
            partial(_journeys, almanac, step + 1),
        )
        threads.append(Path(points, "soft"))


def part2(almanac: Almanac) -> Frames:
    """Los tramos bajan de recta en recta, cada vez más troceados."""
    seeds, names, maps = almanac
    spans = seed_spans(seeds)
    size = len(seeds) + sum(len(stairs.cuts) for stairs in maps)
    afford("Dibujar tantos mapas", memory=400 * size * len(maps))
    history = list(stages(spans, maps))
    colours = {
        role: list(stages(sorted(spans)[at :: len(CATEGORIES)], maps))
        for at, role in enumerate(CATEGORIES)
    }
    top = _top(almanac, history[0][-1][1] - 1)

    def picture(now: int, route: Sequence[int] = ()) -> Plot:
        lanes = window(len(names), now, MOST_LANES)
        bars: list[Bar] = []
        over: list[Mark] = []
        for y, at in enumerate(range(lanes.start, min(now + 1, lanes.stop))):
            for role, reached in colours.items():
                few = spread(reached[at], MOST_BARS)
                bars += [Bar(a, b - 1, 2 * y, role) for _, (a, b) in few]
                if y and not route and (at == now or top < MOST_THREADED):
                    cut = pieces(reached[at - 1], maps[at - 1])
                    over += _threads(cut, 2 * y - 2, role, top)
        if route:
            points = [(route[at], 2 * y) for y, at in enumerate(lanes)]
            over = [Path(points, "ink"), *(Point(*p, "ink") for p in points)]
        return _lines(top, [_name(names[at]) for at in lanes], bars, over)

    for now, reached in thin(history, MOST_FRAMES):
        total = sum(high - low for low, high in reached)
        yield Frame(
            f"{_name(names[now])}: {count(total, 'número')} en "
            f"{count(len(reached), 'tramo')} "
            "(los que se tocan cuentan como uno).",
            [picture(now)],
            {"Números": total, "Tramos": len(reached), "Mínimo": reached[0][0]},
            now,
            state=partial(_spans, reached),
        )
    route = journey(_winner(almanac, history), maps)
    yield Frame(
        f"La parcela más baja es la {number(route[-1])}, y le toca a la "
        f"semilla {number(route[0])}.",
        [picture(len(maps), route)],
        step=len(names),
        answer=route[-1],
        state=partial(_spans, history[-1]),
    )


def rules(almanac: Almanac) -> Frames:
    """Cada mapa por separado, con un color por regla."""
    top = _top(almanac, 0)
    for at, stairs in thin(almanac.maps, MOST_FRAMES):
        cut = list(pieces([(0, top + 1)], stairs))
        names = almanac.names[at : at + 2]
        moves = [_move(piece) for piece in cut if piece[2]]
        yield Frame(
            f"Mapa {at + 1}: {'; '.join(moves[:4]) or 'nada se mueve'}.",
            [_crossing(top, names, cut, len(cut))],
            step=at + 1,
        )


def scissors(almanac: Almanac) -> Frames:
    """El primer tramo de semillas cruza el primer mapa, trozo a trozo."""
    span = seed_spans(almanac.seeds)[0]
    cut = list(pieces([span], almanac.maps[0]))
    top = span[1] + span[0] - 1
    for at, piece in thin(cut, MOST_FRAMES):
        rest = count(span[1] - piece[1], "semilla")
        yield Frame(
            f"Trozo {at + 1}: {_move(piece)}. Por cortar: {rest}.",
            [_crossing(top, almanac.names[:2], cut, at + 1)],
            step=at + 1,
        )


def saw(almanac: Almanac) -> Frames:
    """La parcela de cada semilla, en un almanaque de números bajos."""
    spans = seed_spans(almanac.seeds)
    top = _top(almanac, max(high for _, high in spans))
    afford("Dibujar todas las semillas", memory=100_000 * top)
    plots = [journey(seed, almanac.maps)[-1] for seed in range(top + 1)]
    marks: list[Mark] = [
        Link(seed, a, seed + 1, b, "soft")
        for seed, (a, b) in enumerate(pairwise(plots))
        if b == a + 1
    ]
    ours = [seed for low, high in spans for seed in range(low, high)]
    best = min(ours, key=plots.__getitem__)
    for seed, plot in enumerate(plots):
        role: Role = "strong" if seed in ours else "soft"
        marks.append(Point(seed, plot, "active" if seed == best else role))
    legend = [
        Key("Nuestras semillas", "strong"),
        Key("Otras", "soft"),
        Key("La mejor", "active"),
    ]
    across, up = Axis(-1, top + 1, "Semilla"), Axis(-1, top + 1, "Parcela")
    yield Frame(
        f"La semilla {best} va a la parcela {plots[best]}.",
        [Plot(across, up, marks, legend, aspect=1.5)],
    )


def _winner(almanac: Almanac, history: list[list[Span]]) -> int:
    """Una semilla que acaba en la parcela más baja, buscada hacia atrás."""
    value = history[-1][0][0]
    for at in reversed(range(len(almanac.maps))):
        cut = pieces(history[at], almanac.maps[at])
        value = next(value - by for a, b, by in cut if a <= value - by < b)
    return value


def _top(almanac: Almanac, seed: int) -> int:
    """El mayor número que hay que dibujar."""
    ends = (
        stop - 1 + max(shift, 0)
        for cuts, shifts in almanac.maps
        for stop, shift in zip(cuts, shifts, strict=False)
    )
    return max(seed, 1, *ends)


def _crossing(top: int, names: list[str], cut: list[Rule], done: int) -> Plot:
    """Unos trozos, y adónde van los `done` primeros."""
    bars: list[Bar] = []
    over: list[Mark] = []
    moved = 0
    for at, (low, high, by) in enumerate(cut[:MOST_BARS]):
        if at >= done:
            bars.append(Bar(low, high - 1, 0, "pending"))
            continue
        role = CATEGORIES[moved % len(CATEGORIES)] if by else "soft"
        moved += by != 0
        label = signed(by) if by else ""
        bars.append(Bar(low, high - 1, 0, role, label))
        bars.append(Bar(low + by, high + by - 1, 2, role))
        over += _threads([(low, high, by)], 0, role, top)
    legend = [Key("No se mueve", "soft"), Key("Por cortar", "pending")]
    plot = _lines(top, list(map(_name, names)), bars, over)
    return plot._replace(legend=legend[: 1 + (done < len(cut))], aspect=2.4)


def _threads(
    cut: Iterable[Rule], y: int, role: Role, top: int
) -> Iterator[Link]:
    """Un hilo por número o, si son muchos, uno por trozo."""
    for _, (low, high, by) in spread(cut, MOST_BARS):
        few = top < MOST_THREADED
        for x in range(low, high) if few else [(low + high) // 2]:
            yield Link(x, y + LANE, x + by, y + 2 - LANE, role)


def _lines(
    top: int, names: list[str], bars: list[Bar], over: list[Mark]
) -> Plot:
    """Una recta cada dos carriles: por los de en medio pasan los hilos."""
    lanes = [lane for name in names for lane in (name, "")][:-1]
    rails = [Bar(0, top, y, "empty") for y in range(0, len(lanes), 2)]
    plot = number_line(
        (0, top), lanes, rails + bars, over=over, aspect=1.15, thinnest=1 / 400
    )
    return _scaled(plot, top)


def _scaled(plot: Plot, top: int) -> Plot:
    """Con una cifra por marca del eje, si los números son largos."""
    if top < MOST_UNSCALED:
        return plot
    unit = 10 ** (len(str(top)) - 1)
    ticks = [(at * unit, str(at)) for at in range(top // unit + 1)]
    return plot._replace(
        x=plot.x._replace(label=f"× {number(unit)}", ticks=ticks)
    )


def _name(name: str) -> str:
    return SPANISH.get(name, shorten(name, 8))


def _move(piece: Rule) -> str:
    low, high, by = piece
    where = f"del {number(low)} al {number(high - 1)}"
    what = signed(by) if by else "sin cambio"
    return f"{where if high - low > 1 else f'el {number(low)}'}, {what}"


def _journeys(almanac: Almanac, done: int) -> str:
    rows = (journey(seed, almanac.maps) for seed in almanac.seeds[:done])
    heading = "Cada semilla, con su número en todas las categorías"
    return titled(heading, (" ".join(map(str, row)) for row in rows))


def _spans(spans: list[Span]) -> str:
    heading = "Tramos ya fundidos, con su principio y su longitud"
    return titled(heading, (f"{low} {high - low}" for low, high in spans))
