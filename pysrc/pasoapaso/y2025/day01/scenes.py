"""La rueda, y a su lado el mismo viaje sobre la recta."""

from functools import partial
from itertools import pairwise

from pasoapaso.scenes import (
    Axis,
    Cell,
    Frame,
    Frames,
    Key,
    Label,
    Link,
    Mark,
    Path,
    Plot,
    Point,
    Span,
    Table,
    diagram,
    on_ring,
    titled,
)
from pasoapaso.scenes.tallies import tally
from pasoapaso.spanish import count, number
from pasoapaso.y2025.day01.generate import as_text
from pasoapaso.y2025.day01.program import stops, zeros

MOST_TURNS = 10  # A la vista en la recta.
MOST_LAPS = 10  # De la espiral.
MOST_RULES = 40
FACE: list[Mark] = [
    Path([on_ring(at, 50) for at in range(51)], "ink"),
    *(
        mark
        for at in range(0, 100, 10)
        for mark in (
            Link(*on_ring(at, 100), *on_ring(at, 100, 1.07), "ink"),
            Label(*on_ring(at, 100, 1.24), str(at)),
        )
    ),
]


def part1(turns: list[int]) -> Frames:
    """Solo importa dónde se detiene la aguja."""
    return _turning(turns, passing=False)


def part2(turns: list[int]) -> Frames:
    """También cuenta cada vez que pasa por el 0."""
    return _turning(turns, passing=True)


def hundreds(turns: list[int]) -> Frames:
    """Los cambios de centena, junto a los ceros que se tocan de verdad."""
    rows: list[list[Cell]] = []
    for start, end in pairwise(stops(turns)):
        changes, true = abs(end // 100 - start // 100), zeros(start, end)
        trip = f"{number(start)} → {number(end)}"
        guess = Span(f"{changes} ✗", "bad") if changes != true else str(true)
        rows.append([as_text([end - start]), trip, guess, str(true)])
    table = Table(["Giro", "Viaje", "Centenas", "Ceros"], rows)
    yield Frame("Centenas que cambian y ceros que se tocan.", [table])


def _turning(turns: list[int], passing: bool) -> Frames:
    path = stops(turns)
    gains = [
        zeros(start, end) if passing else int(end % 100 == 0)
        for start, end in pairwise(path)
    ]
    for line in tally(gains, ("Giro", "Ceros"), most=150):
        start, end = path[line.at : line.at + 2]
        gain = gains[line.at]
        if passing:
            times = count(gain, "vez", "veces")
            news = f"Toca {times} el 0" if gain else "No llega al 0"
        else:
            news = "Acaba en el 0" if gain else "No acaba en el 0"
        yield line.frame(
            f"{as_text([end - start])}: del {start % 100} al {end % 100}. "
            f"{news}. Total: {number(line.total)}.",
            [_dial(start, end, passing), _unrolled(path, line.step, passing)],
            partial(_log, path, gains, line.step),
            {"Posición": end % 100},
        )


def _counted(start: int, end: int, passing: bool) -> range:
    """Los múltiplos de 100 que puntúan en el viaje, del último al primero."""
    sign = 1 if end >= start else -1
    last = sign * (sign * end // 100 * 100)
    amount = zeros(start, end) if passing else int(end == last)
    return range(last, last - sign * 100 * amount, -sign * 100)


def _dial(start: int, end: int, passing: bool) -> Plot:
    """El giro es una espiral que se abre, para que se vean sus vueltas."""
    sign, clicks = 1 if end >= start else -1, abs(end - start)
    title = ""
    if clicks >= 100 * MOST_LAPS:
        clicks = clicks % 100 + 100 * (MOST_LAPS - 1)
        title = "Solo las últimas vueltas"
    start, end = end % 100 - sign * clicks, end % 100
    pitch = 0.62 / max(clicks, 400)

    def place(at: int) -> tuple[float, float]:
        return on_ring(at, 100, 0.87 - pitch * abs(end - at))

    trail = [*map(place, range(start, end, 2 * sign)), place(end)]
    marks = [
        *FACE,
        Path(trail, "c1"),
        Link(0, 0, *on_ring(end, 100), "ink", arrow=True),
        Point(*trail[0], "c1"),
        *(Point(*place(at), "active") for at in _counted(start, end, passing)),
    ]
    reach = -1.3, 1.3
    return diagram(reach, reach, marks, (), title, same_scale=True, aspect=1.5)


def _unrolled(path: list[int], done: int, passing: bool) -> Plot:
    """Los últimos giros, con una raya en cada múltiplo de 100."""
    first = max(0, done - MOST_TURNS)
    near = path[first : first + MOST_TURNS + 1]
    low, high = min(near) // 100 * 100, max(near) // 100 * 100 + 100
    gap = 100 * ((high - low) // (100 * MOST_RULES) + 1)
    seen = path[first : done + 1]
    # Las alturas van desde `low`: un decimal no distingue posiciones enormes.
    points = [(x, stop - low) for x, stop in enumerate(seen, first)]
    marks: list[Mark] = [Path(points, "ink"), Path(points[-2:], "c1")]
    for x, (start, end) in enumerate(pairwise(seen), first):
        for at in _counted(start, end, passing)[:MOST_RULES]:
            share = (at - start) / (end - start) if end != start else 1
            marks.append(Point(x + share, at - low, "active"))
    every = gap * ((high - low) // gap // 8 + 1)
    ticks = [
        (at - low, "" if (at - low) % every else number(at))
        for at in range(low, high + 1, gap)
    ]
    return Plot(
        Axis(first, first + len(near) - 1, "Giros"),
        Axis(0, high - low, "Posición desenrollada", ticks),
        marks,
        [Key("Este giro", "c1"), Key("Cero que cuenta", "active")],
        aspect=1.5,
    )


def _log(path: list[int], gains: list[int], done: int) -> str:
    lines = (
        f"{as_text([end - start])} {end % 100} {gain}"
        for (start, end), gain in zip(
            pairwise(path), gains[:done], strict=False
        )
    )
    return titled("Cada giro, dónde deja la aguja y los ceros que suma", lines)
