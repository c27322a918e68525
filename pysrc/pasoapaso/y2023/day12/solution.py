"""Los grupos son un autómata, y sus contadores caben en un solo entero."""

from typing import NamedTuple

from pasoapaso import caveats
from pasoapaso.parsing import Line, lines
from pasoapaso.spanish import first_few

Row = tuple[str, list[int]]  # Los manantiales, y el largo de cada grupo.


def parse(text: str) -> list[Row]:
    """Una fila por línea."""
    return list(map(_row, lines(text)))


def _row(line: Line) -> Row:
    springs, _, sizes = line.text.partition(" ")
    Line(line.number, springs).only(".#?")
    line.fields(
        r"[.#?]+ +[1-9]\d*(?:,[1-9]\d*)*",
        "unos manantiales y el largo de sus grupos, como «??.#? 1,2»",
    )
    return springs, list(map(int, sizes.split(",")))


class Template(NamedTuple):
    """La plantilla de una fila, con un contador por casilla."""

    width: int  # Los bits de cada contador.
    gaps: int  # Tiene unos en los contadores de los puntos.
    last: int  # El bit en que empieza el contador del último punto.


def template(row: Row) -> Template:
    """Un punto y, por cada grupo, sus averiados y otro punto."""
    springs, groups = row
    width = springs.count("?") + 1
    gaps = ones = (1 << width) - 1
    last = 0
    for size in groups:
        last += (size + 1) * width
        gaps |= ones << last
    return Template(width, gaps, last)


def read(springs: str, shape: Template, counters: int = 1) -> int:
    """Los contadores, después de leer esos manantiales."""
    width, gaps, last = shape
    broken = gaps ^ ((1 << (last + width)) - 1)
    for spring in springs:
        if spring == "?":
            counters = (counters << width) + (counters & gaps)
        elif spring == "#":
            counters = (counters << width) & broken
        else:
            counters = ((counters << width) + counters) & gaps
    return counters


def arrangements(row: Row) -> int:
    """De cuántas maneras se puede completar una fila."""
    springs, groups = row
    if sum(groups) + len(groups) - 1 > len(springs):
        return 0
    shape = template(row)
    return read(springs + ".", shape) >> shape.last


def unfolded(rows: list[Row], copies: int) -> list[Row]:
    """Cada fila, repetida con un «?» entre copia y copia."""
    return [("?".join([row] * copies), sizes * copies) for row, sizes in rows]


def counts(rows: list[Row]) -> list[int]:
    """Las maneras de cada fila. En el puzle, siempre hay alguna."""
    found = list(map(arrangements, rows))
    if stuck := [at for at, ways in enumerate(found, 1) if not ways]:
        caveats.warn(
            "Hay filas que no se pueden completar de ninguna manera, y suman "
            f"0: {first_few(stuck, 3)}. ¿Se han copiado enteras?"
        )
    return found


def part1(rows: list[Row]) -> int:
    """La suma de las maneras de todas las filas."""
    return sum(counts(rows))


def part2(rows: list[Row], *, copies: int = 5) -> int:
    """Lo mismo, con las filas desplegadas."""
    return sum(counts(unfolded(rows, copies)))
