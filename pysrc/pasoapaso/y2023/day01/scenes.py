"""El documento, con la primera y la última cifra de cada línea iluminadas."""

import re
from collections.abc import Callable
from functools import cache, partial
from itertools import accumulate, product

from pasoapaso.scenes import (
    Cell,
    Explanation,
    Frame,
    Frames,
    Grid,
    Key,
    Role,
    Span,
    Table,
    boxed,
    framed,
    titled,
    window,
)
from pasoapaso.scenes.tallies import tally
from pasoapaso.spanish import listing, number
from pasoapaso.y2023.day01.program import NAMES, WORDS, digits
from pasoapaso.y2023.day01.solution import DIGIT, FIRST, VALUES, values

WIDTH, ROWS = 20, 10
INNER, OPENS, CLOSES, BOTH = range(1, 5)
LEGEND = [
    Key("", "empty"),
    Key("Otra cifra", "soft"),
    Key("Primera", "c1"),
    Key("Última", "c2"),
    Key("Las dos", "c3"),
]
Find = tuple[range, str]  # Dónde está una cifra, y cómo está escrita.
Row = tuple[int, int]  # Un renglón: de qué línea es, y dónde empieza.


def part1(lines: list[str]) -> Frames:
    """Línea a línea, solo con las cifras de siempre."""
    return _reading(lines, False)


def part2(lines: list[str]) -> Frames:
    """Lo mismo, con sus nombres."""
    return _reading(lines, True)


def _finds(line: str, has_words: bool) -> list[Find]:
    pattern = DIGIT if has_words else r"(\d)"
    every = re.finditer(f"(?={pattern})", line)
    return [(range(*found.span(1)), found[1]) for found in every]


def _reading(lines: list[str], has_words: bool) -> Frames:
    worth, width = values(lines, has_words), min(WIDTH, max(map(len, lines)))
    starts = [range(0, len(line), width) for line in lines]
    rows = [(at, start) for at, own in enumerate(starts) for start in own]
    tops = [0, *accumulate(map(len, starts))]

    @cache
    def finds(at: int) -> list[Find]:
        return _finds(lines[at], has_words)

    @cache
    def kinds(at: int) -> bytearray:
        cells = bytearray(len(lines[at]))
        for places, _ in finds(at):
            cells[places.start : places.stop] = [INNER] * len(places)
        first, last = finds(at)[0][0], finds(at)[-1][0]
        for place in first:
            cells[place] = OPENS
        for place in last:
            cells[place] = BOTH if place in first else CLOSES
        return cells

    for line in tally(worth):
        near = window(len(rows), tops[line.at], ROWS)
        shown = rows[near.start : near.stop]
        cells = b"".join(
            kinds(at)[start : start + width].ljust(width, b"\0")
            if at <= line.at
            else bytes(width)
            for at, start in shown
        )
        top = tops[line.at] - near.start
        bottom = min(tops[line.at + 1] - near.start, len(near))
        grid = Grid(
            width,
            cells,
            LEGEND,
            labels=[
                lines[at][start + x : start + x + 1]
                for at, start in shown
                for x in range(width)
            ],
            rows=[
                "↳" if start else str(worth[at]) if at <= line.at else "?"
                for at, start in shown
            ],
            marks=[boxed(0, top, width, bottom - top)],
            explain=partial(why, lines, finds, shown, width),
        )
        own = finds(line.at)
        ends = f"«{own[0][1]}» y «{own[-1][1]}» dan"
        if len(own) == 1:
            ends = f"«{own[0][1]}» está sola, cuenta dos veces y da"
        yield line.frame(
            f"Línea {number(line.at + 1)}: {ends} {worth[line.at]}. "
            f"Van {number(line.total)}.",
            [grid],
            partial(_as_text, lines, worth, line.at + 1),
            {"Valor": worth[line.at]},
        )


def why(
    lines: list[str],
    finds: Callable[[int], list[Find]],
    shown: list[Row],
    width: int,
    x: int,
    y: int,
) -> Explanation:
    """De qué cifras forma parte ese carácter."""
    at, start = shown[y]
    if start + x >= len(lines[at]):
        return Explanation("Aquí ya se ha acabado la línea.")
    own = finds(at)
    covering = [find for find in own if start + x in find[0]]
    if not covering:
        return Explanation("Esta letra no forma parte de ninguna cifra.")

    def told(find: Find) -> str:
        ends = ["primera"] * (find == own[0]) + ["última"] * (find == own[-1])
        place = f"la {listing(ends)}" if ends else "una de las de en medio"
        return f"«{find[1]}» es {place}."

    cells: list[tuple[int, int, Role]] = [
        (place - offset, row, "ink")
        for row, (line, offset) in enumerate(shown)
        for place in sorted({p for places, _ in covering for p in places})
        if line == at and 0 <= place - offset < width
    ]
    return Explanation(" ".join(map(told, covering)), cells)


def _as_text(lines: list[str], worth: list[int], done: int) -> str:
    rows = (f"{lines[at]} {worth[at]}" for at in range(done))
    return titled("Cada línea leída, y su valor", rows)


def cursor(lines: list[str]) -> Frames:
    """La pregunta, repetida en cada posición de la primera línea."""
    line = lines[0]
    finds, width = _finds(line, True), len(line)
    legend = [
        Key("", "empty"),
        Key("Recién vista", "active"),
        Key("Ya vista", "soft"),
    ]
    for at in range(width):
        cells, labels = bytearray(3 * width), [*line, *[""] * 2 * width]
        seen = [find for find in finds if find[0].start <= at]
        news = "no empieza ninguna cifra"
        # En dos carriles, para que se vean enteras las que se pisan.
        for turn, (places, spelling) in enumerate(seen):
            for place in places:
                cell = (1 + turn % 2) * width + place
                cells[cell] = 1 if places.start == at else 2
                labels[cell] = line[place]
            if places.start == at:
                news = f"empieza «{spelling}»"
        so_far = [VALUES[spelling] for _, spelling in seen]
        marks = [framed(at, 0)]
        grid = Grid(width, bytes(cells), legend, labels=labels, marks=marks)
        yield Frame(f"En la posición {at} {news}. Llevamos {so_far}.", [grid])


def rivals(lines: list[str]) -> Frames:
    """Lo que sacan de cada línea dos métodos que gastan las letras."""
    rows: list[list[Cell]] = []
    for line in lines:
        replaced, right = line, digits(line, VALUES)
        for word, value in WORDS.items():
            replaced = replaced.replace(word, str(value))
        row: list[Cell] = [line]
        for text in replaced, line:
            found = [VALUES[spelling] for spelling in FIRST.findall(text)]
            is_right = (found[0], found[-1]) == (right[0], right[-1])
            told = f"{found[0]}{found[-1]} {'✓' if is_right else '✗'}"
            row.append(Span(told, "good" if is_right else "bad"))
        rows.append([*row, f"{right[0]}{right[-1]}"])
    table = Table(["Línea", "replace", "findall", "Vale"], rows)
    yield Frame("Dos atajos, frente al valor de verdad.", [table])


def tangles(_lines: list[str]) -> Frames:
    """Qué nombre puede empezar con la última letra de cuál."""
    pairs = list(product(NAMES, repeat=2))
    shared = [a[-1] * (a[-1] == b[0]) for a, b in pairs]
    grid = Grid(
        len(NAMES),
        bytes(map(bool, shared)),
        [Key("", "empty"), Key("Comparten esa letra", "strong")],
        labels=shared,
        columns=[str(value) for value in WORDS.values()],
        rows=NAMES,
        explain=why_tangled,
    )
    caption = f"De las {len(pairs)} parejas, se pisan {sum(grid.cells)}."
    yield Frame(caption, [grid])


def why_tangled(x: int, y: int) -> Explanation:
    """El enredo que forman esos dos nombres, si forman alguno."""
    a, b = NAMES[y], NAMES[x]
    if a[-1] == b[0]:
        return Explanation(f"«{a}» y «{b}» caben en «{a}{b[1:]}».")
    return Explanation(f"«{a}» acaba en {a[-1]}, y «{b}» empieza por {b[0]}.")
