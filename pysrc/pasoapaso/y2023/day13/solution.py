"""Un dibujo es un entero, y el mismo dibujo cabeza abajo, otro.

Desplazarlos pone una mitad sobre la otra, y un «^» enciende lo que no casa.
"""

from collections.abc import Sequence
from typing import NamedTuple

from pasoapaso import caveats, parsing
from pasoapaso.bits import pack
from pasoapaso.errors import NoSolution, TooLarge
from pasoapaso.spanish import first_few

LONGEST_SIDE = 500

Pattern = list[str]


def parse(text: str) -> list[Pattern]:
    """Rectángulos de ceniza y roca, separados por líneas en blanco."""
    patterns = []
    for block in parsing.blocks(text):
        rows = parsing.grid(block, ".#")
        if len(rows) == 1:
            raise block[0].error(
                "este dibujo tiene una sola fila. ¿Se ha cortado, o sobra una "
                "línea en blanco?"
            )
        if max(len(rows), len(rows[0])) > LONGEST_SIDE:
            reason = f"este dibujo pasa de {LONGEST_SIDE} casillas de lado."
            raise TooLarge(reason, block[0].number)
        patterns.append(rows)
    return patterns


def folds(rows: Sequence[str]) -> list[int]:
    """Las parejas que no casan al doblar bajo la fila 1, la 2, la 3…"""
    width, size = len(rows[0]), len(rows) * len(rows[0])
    upright = pack("".join(rows), "#")
    flipped = pack("".join(reversed(rows)), "#")
    found = []
    for cut in range(width, size, width):
        below, above = upright >> cut, flipped >> (size - cut)
        overlap = (1 << min(cut, size - cut)) - 1
        found.append(((below ^ above) & overlap).bit_count())
    return found


class Mirror(NamedTuple):
    """Una línea, por las filas o las columnas que deja antes."""

    is_horizontal: bool
    before: int

    @property
    def value(self) -> int:
        """Lo que aporta a la suma."""
        return 100 * self.before if self.is_horizontal else self.before


def survey(rows: Pattern) -> list[int]:
    """Los fallos de cada línea: primero las horizontales, luego las demás."""
    cells, width = "".join(rows), len(rows[0])
    return folds(rows) + folds([cells[x::width] for x in range(width)])


def mirror_at(rows: Pattern, index: int) -> Mirror:
    """La línea que ocupa ese lugar en `survey`."""
    if index < len(rows) - 1:
        return Mirror(True, index + 1)
    return Mirror(False, index + 2 - len(rows))


def reflection(
    rows: Pattern, mirror: Mirror, x: int, y: int
) -> tuple[int, int] | None:
    """La casilla de enfrente, si cae dentro del dibujo."""
    across = 2 * mirror.before - 1
    x, y = (x, across - y) if mirror.is_horizontal else (across - x, y)
    return (x, y) if 0 <= x < len(rows[0]) and 0 <= y < len(rows) else None


def mirrors(patterns: list[Pattern], smudges: int) -> list[Mirror]:
    """El espejo de cada dibujo. Si hay varios, el primero, y lo avisa."""
    found, doubtful = [], []
    kind = "con una sola mancha" if smudges else "perfecto"
    for nth, rows in enumerate(patterns, 1):
        faults = survey(rows)
        if smudges not in faults:
            line = sum(len(other) + 1 for other in patterns[: nth - 1]) + 1
            raise NoSolution(
                f"El dibujo {nth}, hacia la línea {line}, no tiene ningún "
                f"espejo {kind}. ¿Se ha cortado, o se ha juntado con otro?"
            )
        if faults.count(smudges) > 1:
            doubtful.append(nth)
        found.append(mirror_at(rows, faults.index(smudges)))
    if doubtful:
        where = "los dibujos" if doubtful[1:] else "el dibujo"
        caveats.warn(
            f"Hay más de un espejo {kind} en {where} {first_few(doubtful, 5)}, "
            "cosa que en el puzle no pasa. Hemos contado el horizontal de más "
            "arriba o, a falta de él, el vertical de más a la izquierda."
        )
    return found


def part1(patterns: list[Pattern]) -> int:
    """La suma de los espejos perfectos."""
    return sum(mirror.value for mirror in mirrors(patterns, 0))


def part2(patterns: list[Pattern]) -> int:
    """La suma de los que fallan en una sola casilla."""
    return sum(mirror.value for mirror in mirrors(patterns, 1))
