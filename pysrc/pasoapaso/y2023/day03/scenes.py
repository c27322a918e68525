"""Un marco recorre los números; después, cada asterisco cuenta los suyos."""

import re
from collections.abc import Iterable
from functools import partial

from pasoapaso.scenes import (
    Explanation,
    Frame,
    Frames,
    Grid,
    Key,
    Mark,
    Rect,
    Role,
    boxed,
    budget,
    framed,
    titled,
    unlisted,
)
from pasoapaso.scenes.maps import crop
from pasoapaso.scenes.tallies import tally
from pasoapaso.spanish import count, listing, number, quote
from pasoapaso.y2023.day03.solution import Sheet, Span, box, ratio, stars, worth

MOST_FRAMES = 200
MOST_LABELLED = 20
LENS = 15, 9  # Las columnas y las filas que se amplían de un esquema grande.

BLANK, WAITING, SYMBOL, CHOSEN, DROPPED = range(5)
CODES = bytes(
    BLANK if chr(n) == "." else WAITING if chr(n).isdigit() else SYMBOL
    for n in range(256)
)
PIECES = [
    Key("", "empty"),
    Key("Por mirar", "muted"),
    Key("Símbolo", "active"),
    Key("Pieza", "strong"),
    Key("Suelto", "bad"),
]
GEARS = [
    *unlisted(PIECES[:SYMBOL]),
    Key("Asterisco", "active"),
    Key("Engranaje", "strong"),
    Key("No engrana", "bad"),
]


def part1(sheet: Sheet) -> Frames:
    """Cada número, con el marco en el que busca un símbolo."""
    spans, cells = list(sheet.numbers()), _codes(sheet)
    values = [worth(sheet, *span) for span in spans]
    most, done = budget(MOST_FRAMES, len(cells)), 0
    for line in tally((v or 0 for v in values), ("Número", "Suma"), most):
        for at in range(done, line.at + 1):
            _fill(cells, spans[at], DROPPED if values[at] is None else CHOSEN)
        done, span = line.at + 1, spans[line.at]
        yield line.frame(
            f"{_contacts(sheet, span)} Van {number(line.total)}.",
            _panels(sheet, cells, PIECES, span[0], [_outline(sheet, span, 1)]),
            partial(_pieces, values, done),
        )


def part2(sheet: Sheet) -> Frames:
    """Cada asterisco, con los números que se le han apuntado."""
    touched, cells = stars(sheet), _codes(sheet)
    for match in re.finditer(r"[^.*]", sheet.cells):
        cells[match.start()] = WAITING
    places = [match.start() for match in re.finditer(r"\*", sheet.cells)]
    if not places:
        panels = _panels(sheet, cells, GEARS, 0, [])
        yield Frame("No hay ningún asterisco.", panels, {"Suma": 0}, answer=0)
        return
    groups = [touched.get(star, []) for star in places]
    ratios = (ratio(sheet, spans) for spans in groups)
    most, done = budget(MOST_FRAMES, len(cells)), 0
    for line in tally(ratios, ("Asterisco", "Suma"), most):
        for at in range(done, line.at + 1):
            is_gear = len(groups[at]) == 2
            cells[places[at]] = SYMBOL if is_gear else DROPPED
            for span in groups[at] * is_gear:
                _fill(cells, span, CHOSEN)
        done, star, spans = line.at + 1, places[line.at], groups[line.at]
        marks: list[Mark] = [framed(*_xy(sheet, star))]
        marks += [_outline(sheet, span, 0) for span in spans]
        yield line.frame(
            f"{_meshing(sheet, spans)} Van {number(line.total)}.",
            _panels(sheet, cells, GEARS, star, marks),
            partial(_lists, sheet, places[:done], groups),
        )


def why(sheet: Sheet, x: int, y: int) -> Explanation:
    """Qué símbolos toca un número, o qué números toca un símbolo."""
    here = (y + 1) * sheet.width + x + 1
    symbol = sheet.cells[here]
    if symbol == ".":
        return Explanation("Un punto no es un símbolo: aquí no hay nada.")
    if symbol.isdigit():
        span = next(span for span in sheet.numbers() if here < span[1])
        outline = _outline(sheet, span, 1, "c1")
        return Explanation(_contacts(sheet, span), marks=[outline])
    rows = here - sheet.width, here, here + sheet.width
    spans = [
        (start, end)
        for start, end in sheet.numbers()
        if any(start - 1 <= cell <= end for cell in rows)
    ]
    return Explanation(
        _meshing(sheet, spans)
        if symbol == "*"
        else f"Toca {count(len(spans), 'número')}, pero no es un asterisco.",
        marks=[_outline(sheet, span, 0, "c1") for span in spans],
    )


def _contacts(sheet: Sheet, span: Span) -> str:
    symbols = dict.fromkeys(re.findall(r"[^\d.]", box(sheet, *span)))
    verdict = (
        f"toca {listing(map(quote, symbols))}" if symbols else "no toca nada"
    )
    (value,) = _values(sheet, [span])
    return f"El {value} {verdict}."


def _meshing(sheet: Sheet, spans: list[Span]) -> str:
    if len(spans) != 2:
        return f"Este asterisco toca {count(len(spans), 'número')}: no cuenta."
    product = " × ".join(_values(sheet, spans))
    return f"Un engranaje: {product} = {number(ratio(sheet, spans))}."


def _values(sheet: Sheet, spans: Iterable[Span]) -> list[str]:
    return [number(int(sheet.cells[start:end])) for start, end in spans]


def _codes(sheet: Sheet) -> bytearray:
    return bytearray(sheet.cells.encode().translate(CODES))


def _fill(cells: bytearray, span: Span, byte: int) -> None:
    cells[slice(*span)] = [byte] * (span[1] - span[0])


def _xy(sheet: Sheet, cell: int) -> tuple[int, int]:
    return cell % sheet.width - 1, cell // sheet.width - 1


def _outline(sheet: Sheet, span: Span, margin: int, role: Role = "ink") -> Rect:
    """El rectángulo de un número, con ese margen, sin salirse del esquema."""
    x, y = _xy(sheet, span[0])
    width, height = sheet.width - 2, len(sheet.cells) // sheet.width - 2
    right = min(x + span[1] - span[0] + margin, width)
    bottom = min(y + 1 + margin, height)
    left, top = max(x - margin, 0), max(y - margin, 0)
    return boxed(left, top, right - left, bottom - top, role)


def _panels(
    sheet: Sheet,
    cells: bytearray,
    legend: list[Key],
    focus: int,
    marks: list[Mark],
) -> list[Grid]:
    """El esquema con sus cifras o, si es grande, una lupa y el plano entero."""
    width = sheet.width - 2
    starts = range(sheet.width + 1, len(cells) - sheet.width, sheet.width)
    inner = b"".join(cells[at : at + width] for at in starts)
    text = "".join(sheet.cells[at : at + width] for at in starts)
    whole = Grid(width, inner, legend, marks=marks, explain=partial(why, sheet))
    is_small = max(width, len(starts)) <= MOST_LABELLED
    size = (width, len(starts)) if is_small else LENS
    x, y = _xy(sheet, focus)
    lens = crop(whole._replace(labels=text), (x, y), *size)
    lens = lens._replace(labels=[label.strip(".") for label in lens.labels])
    return (
        [lens] if is_small else [lens, whole._replace(legend=unlisted(legend))]
    )


def _pieces(values: list[int | None], done: int) -> str:
    chosen = (value for value in values[:done] if value is not None)
    return titled("Los números que tocan un símbolo, hasta aquí", chosen)


def _lists(sheet: Sheet, places: list[int], groups: list[list[Span]]) -> str:
    lines = (
        f"{_xy(sheet, star)}: {[int(sheet.cells[a:b]) for a, b in spans]}"
        for star, spans in zip(places, groups, strict=False)
    )
    return titled(
        "Los asteriscos hasta aquí (columna, fila) y sus números", lines
    )
