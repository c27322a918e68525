"""Los dos tramos de cada pareja sobre una recta, y debajo, lo que comparten."""

from functools import partial

from pasoapaso.scenes import (
    Explanation,
    Frame,
    Frames,
    Grid,
    Key,
    Plot,
    framed,
    titled,
)
from pasoapaso.scenes.intervals import Bar, number_line
from pasoapaso.scenes.tallies import tally
from pasoapaso.spanish import count
from pasoapaso.y2022.day04.generate import as_text
from pasoapaso.y2022.day04.program import common
from pasoapaso.y2022.day04.solution import Pair, nested, overlapping

SIDE = 12
FIXED = 5, 8
KINDS = [
    Key("", "empty"),
    Key("Separados", "muted", "·"),
    Key("Se pisan en parte", "soft", "×"),
    Key("Uno contiene al otro", "strong", "="),
]


def part1(pairs: list[Pair]) -> Frames:
    """Cuenta si lo común es uno de los dos tramos, entero."""
    return _inspection(pairs, nested(pairs))


def part2(pairs: list[Pair]) -> Frames:
    """Cuenta si hay algo en común."""
    return _inspection(pairs, overlapping(pairs))


def sliding(pairs: list[Pair]) -> Frames:
    """Un tramo corto pasa por delante de otro."""
    for first in range(1, SIDE - 1):
        pair = (*FIXED, first, first + 2)
        low, high = _common(pair)
        sign = "≤" if low <= high else ">"
        caption = (
            f"Comienzo más tardío: {low} {sign} final más temprano: {high}."
        )
        yield Frame(f"{caption} {_told(pair)}", [_lanes(pair, (1, SIDE))])


def atlas(pairs: list[Pair]) -> Frames:
    """Todos los compañeros posibles de un tramo, uno por casilla."""
    ends = range(1, SIDE + 1)
    every = [(*FIXED, c, d) for c in ends for d in ends]
    kinds = zip(every, nested(every), overlapping(every), strict=True)
    names = list(map(str, ends))
    grid = Grid(
        SIDE,
        bytes((c <= d) * (1 + n + o) for (_, _, c, d), n, o in kinds),
        KINDS,
        "Fila: dónde empieza. Columna: dónde acaba",
        columns=names,
        rows=names,
        marks=[framed(FIXED[1] - 1, FIXED[0] - 1, role="active")],
        explain=why,
    )
    yield Frame(f"Los compañeros posibles de {FIXED[0]}-{FIXED[1]}.", [grid])


def _inspection(pairs: list[Pair], verdicts: list[bool]) -> Frames:
    span = min(map(min, pairs)), max(map(max, pairs))
    for line in tally(verdicts, ("Pareja", "Cuentan")):
        pair, counts = pairs[line.at], verdicts[line.at]
        news = "Cuenta" if counts else "No cuenta"
        yield line.frame(
            f"Pareja {line.at + 1}. {_told(pair)} {news}. Total: {line.total}.",
            [_lanes(pair, span)._replace(title=as_text(pair))],
            partial(_judged, pairs, verdicts, line.at + 1),
        )


def _common(pair: Pair) -> tuple[int, int]:
    return common((pair[:2], pair[2:]))


def _lanes(pair: Pair, span: tuple[int, int]) -> Plot:
    (a, b, c, d), (low, high) = pair, _common(pair)
    bars = [Bar(a, b, 0, "c1", f"{a}-{b}"), Bar(c, d, 1, "c3", f"{c}-{d}")]
    if low <= high:
        bars.append(Bar(low, high, 2, "active", f"{low}-{high}"))
    lanes = ["Uno", "Otro", "Común"]
    return number_line(span, lanes, bars, axis="Sección", aspect=2.6)


def _told(pair: Pair) -> str:
    low, high = shared = _common(pair)
    if low > high:
        return "No comparten nada."
    if pair[:2] == pair[2:]:
        return "Son el mismo tramo."
    if shared in (pair[:2], pair[2:]):
        return f"El tramo {low}-{high} está dentro del otro."
    return f"Se pisan en {count(high - low + 1, 'sección', 'secciones')}."


def _judged(pairs: list[Pair], verdicts: list[bool], done: int) -> str:
    lines = (
        f"{as_text(pair)} {'sí' if counts else 'no'}"
        for pair, counts in zip(pairs[:done], verdicts, strict=False)
    )
    return titled("Cada pareja, y si cuenta", lines)


def why(x: int, y: int) -> Explanation:
    """Cómo queda, junto al tramo fijo, el de esa casilla."""
    if x < y:
        return Explanation("Aquí no hay tramo: acabaría antes de empezar.")
    pair = (*FIXED, y + 1, x + 1)
    return Explanation(f"«{as_text(pair)}». {_told(pair)}")
