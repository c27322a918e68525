"""Cada intervalo como una regla, con un peine de ecos por molde."""

from functools import partial
from string import ascii_uppercase

from pasoapaso.scenes import (
    CATEGORIES,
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
    Plot,
    Span,
    Table,
    titled,
)
from pasoapaso.scenes.tallies import tally
from pasoapaso.spanish import count, listing, number, shorten
from pasoapaso.y2025.day02.program import Interval, echoes
from pasoapaso.y2025.day02.solution import (
    Weights,
    all_weights,
    moulds,
    series,
    total,
)

MOST_MOULDS = 6
MOST_TEETH = 120
MOST_NAMED = 3
ROWS = range(10, 60)  # Las primeras mitades que enseña `diagonal`.
CODES = [
    Key("", "empty"),
    Key("En el intervalo", "soft"),
    Key("Eco de fuera", "ink"),
    Key("Eco que se suma", "bad"),
]


def part1(intervals: list[Interval]) -> Frames:
    """Un solo molde por largo: dos mitades iguales."""
    return _combing(intervals, {2: 1})


def part2(intervals: list[Interval]) -> Frames:
    """Varios moldes, que a veces fabrican el mismo número."""
    return _combing(intervals, all_weights(intervals))


def diagonal(intervals: list[Interval]) -> Frames:
    """Los números de cuatro cifras, con una mitad en cada eje."""

    def kind(code: int) -> int:
        inside = any(low <= code <= high for low, high in intervals)
        return inside + 2 * (code // 100 == code % 100)

    def why(x: int, y: int) -> Explanation:
        code = 100 * ROWS[y] + x
        if x != ROWS[y]:
            text = f"{code}: sus mitades, {ROWS[y]} y {x:02}, son distintas."
            return Explanation(text, [(ROWS[y], y, "ink")])
        where = "dentro" if kind(code) % 2 else "fuera"
        return Explanation(f"{code} = {x} × 101. Queda {where} del intervalo.")

    cells = bytes(map(kind, range(100 * ROWS.start, 100 * ROWS.stop)))
    grid = Grid(
        100,
        cells,
        CODES,
        "En columnas, las dos últimas cifras",
        columns=[f"{tens}0" for tens in range(10)],
        rows=[f"{thousands}000" for thousands in range(1, 6)],
        explain=why,
    )
    inside = number(cells.count(1) + cells.count(3))
    yield Frame(f"De {inside} números, {cells.count(3)} tienen eco.", [grid])


def _combing(intervals: list[Interval], weight: Weights) -> Frames:
    sums = [total(interval, weight) for interval in intervals]
    for line in tally(sums, ("Intervalo", "Suma")):
        low, high = interval = intervals[line.at]
        combs = {
            (size, copies): codes
            for size, copies in moulds(interval, weight)
            if (codes := echoes(interval, size, copies))
        }
        amount = sum(
            weight[copies] * _amount(codes)
            for (_, copies), codes in combs.items()
        )
        news = "ningún eco"
        if amount > MOST_NAMED:
            news = f"{count(amount, 'eco')}, que suman {number(sums[line.at])}"
        elif amount:
            few = sorted({code for comb in combs.values() for code in comb})
            news = "solo " + listing(shorten(str(code), 20) for code in few)
        if len(combs) > MOST_MOULDS:
            news += f" (solo se dibujan {MOST_MOULDS} moldes)"
        drawn = dict(list(combs.items())[:MOST_MOULDS])
        yield line.frame(
            f"De {number(low)} a {number(high)}: {news}. "
            f"Total: {number(line.total)}.",
            [_ruler(interval, drawn), _bill(drawn, weight)],
            partial(_log, intervals, sums, line.step),
            {"Ecos": amount},
        )


def _amount(codes: range) -> int:
    return (codes[-1] - codes[0]) // codes.step + 1


def _name(size: int, copies: int) -> str:
    """«ABABAB»: una letra por cifra."""
    if size * copies > 12:
        return f"{copies} de {size}"
    return ascii_uppercase[:size] * copies


def _ruler(interval: Interval, combs: dict[tuple[int, int], range]) -> Plot:
    """Una fila por molde, y una púa por eco."""
    low, high = interval
    marks: list[Mark] = []
    for y, codes in enumerate(combs.values()):
        for code in codes[:: _amount(codes) // MOST_TEETH + 1]:
            x = round((code - low) / max(high - low, 1), 4)
            marks.append(Link(x, y - 0.3, x, y + 0.3, CATEGORIES[y]))
    if not combs:
        marks.append(Label(0.5, 0, "Ningún molde cae aquí"))
    ends = [(0, shorten(str(low), 12)), (1, shorten(str(high), 12))]
    names = [(y, _name(*mould)) for y, mould in enumerate(combs)]
    is_sampled = any(_amount(codes) >= MOST_TEETH for codes in combs.values())
    return Plot(
        Axis(-0.03, 1.03, "", ends),
        Axis(max(len(combs), 1) - 0.4, -0.6, "", names),
        marks,
        title="Una muestra de los ecos" if is_sampled else "Una púa por eco",
        aspect=2.6,
    )


def _bill(combs: dict[tuple[int, int], range], weight: Weights) -> Table:
    rows: list[list[Cell]] = [
        [
            Span(_name(size, copies), role),
            number(_amount(codes)),
            number(weight[copies] * series(codes)),
        ]
        for ((size, copies), codes), role in zip(
            combs.items(), CATEGORIES, strict=False
        )
    ]
    return Table(["Molde", "Ecos", "Aporta"], rows or [["—", "0", "0"]])


def _log(intervals: list[Interval], sums: list[int], done: int) -> str:
    lines = ("{}-{} {}".format(*intervals[at], sums[at]) for at in range(done))
    return titled("Cada intervalo, y la suma de sus códigos falsos", lines)
