"""Doblar es reflejar: lo que pasa del pliegue cae a igual distancia de él.

El papel no se guarda. Basta el conjunto de sus puntos, que funde por sí solo
los que caen en el mismo sitio.
"""

from collections.abc import Iterator
from typing import NamedTuple

from pasoapaso import parsing, progress
from pasoapaso.errors import InputError
from pasoapaso.states import last
from pasoapaso.y2021.day13.letters import message

Dot = tuple[int, int]  # Columna y fila.
Dots = set[Dot]


class Crease(NamedTuple):
    """Un pliegue: la recta en la que la coordenada `axis` vale `at`."""

    axis: int  # 0 para la x, 1 para la y.
    at: int
    line: int  # Dónde está en la entrada, por si hay que señalarlo.

    def __str__(self) -> str:
        return f"{'xy'[self.axis]}={self.at}"


class Sheet(NamedTuple):
    """Los puntos de la hoja, y sus pliegues por orden."""

    dots: Dots
    creases: list[Crease]


def parse(text: str) -> Sheet:
    """Un punto por línea y, tras una línea en blanco, los pliegues."""
    above, below = parsing.sections(text, "los puntos", "los pliegues")
    sheet = Sheet(set(), [])
    for line in above:
        x, y = line.fields(r"(\d+)[,;\t](\d+)", "un punto como «12,5»")
        sheet.dots.add((int(x), int(y)))
    for line in below:
        axis, at = line.fields(
            r"fold along ([xy])=(\d+)", "un pliegue como «fold along x=9»"
        )
        sheet.creases.append(Crease("xy".index(axis), int(at), line.number))
    return sheet


def reflect(value: int, at: int) -> int:
    """Dónde queda una coordenada al doblar por `at`."""
    return value if value < at else 2 * at - value


def fold(dots: Dots, crease: Crease) -> Dots:
    """Los puntos que se ven después de doblar."""
    if crease.axis == 0:
        return {(reflect(x, crease.at), y) for x, y in dots}
    return {(x, reflect(y, crease.at)) for x, y in dots}


def check(dots: Dots, crease: Crease) -> None:
    """Rechaza el pliegue si pisa un punto: las reglas no dicen qué hacer."""
    if pinched := [dot for dot in dots if dot[crease.axis] == crease.at]:
        raise InputError(
            f"el pliegue {crease} pasa justo por el punto {min(pinched)}, que "
            "no queda a ningún lado. ¿Se ha cortado la entrada al copiarla?",
            crease.line,
        )


def folding(dots: Dots, creases: list[Crease]) -> Iterator[Dots]:
    """Los puntos que quedan después de cada pliegue."""
    for crease in progress.track(creases):
        check(dots, crease)
        dots = fold(dots, crease)
        yield dots


def part1(sheet: Sheet) -> int:
    """Cuántos puntos se ven tras el primer pliegue."""
    (dots,) = folding(sheet.dots, sheet.creases[:1])
    return len(dots)


def part2(sheet: Sheet) -> str:
    """Lo que se lee tras el último pliegue."""
    return message(last(folding(sheet.dots, sheet.creases)))
