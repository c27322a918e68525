"""La hoja de deberes, y lo que le pasa a sus espacios al copiarla.

Cada signo marca dónde empieza un problema. Con esa regla se mide cada fila: o
tiene un número sobre cada signo, o algo se ha movido.
"""

import re
from typing import NamedTuple

from pasoapaso import caveats, parsing
from pasoapaso.errors import InputError
from pasoapaso.parsing import Line
from pasoapaso.spanish import count, quote

# Con más cifras de ancho o de alto, un producto no se podría ni escribir.
MAX_SIDE = 50
NUMBER = re.compile(r"\d+")
ADVICE = "Hoy los espacios cuentan: copia la entrada de su página original."


class Problem(NamedTuple):
    """Un signo, su columna en la hoja y el rectángulo que tiene encima."""

    sign: str
    start: int
    rows: list[str]


def parse(text: str) -> list[Problem]:
    """Los problemas de la hoja, de izquierda a derecha."""
    *above, signs = _checked(parsing.lines(text))
    starts = [x for x, symbol in enumerate(signs.text) if symbol != " "]
    # Medir las filas número a número solo hace falta si algo no cuadra.
    blocks = _cut([line.text for line in above], starts) or _cut(
        [_aligned(line, starts, text) for line in above], starts
    )
    if not blocks:
        raise signs.error(
            "cada problema empieza justo sobre su signo y no tiene columnas "
            f"vacías, pero en esta hoja no es así. {ADVICE}"
        )
    if max(len(above), *(len(block[0]) for block in blocks)) > MAX_SIDE:
        raise InputError(
            f"un problema pasa de {MAX_SIDE} cifras de ancho o de alto."
        )
    return list(map(Problem, signs.text.replace(" ", ""), starts, blocks))


def _cut(rows: list[str], starts: list[int]) -> list[list[str]] | None:
    """Los rectángulos, si empiezan ahí y tienen un número en cada fila."""
    width = max(map(len, rows))
    rows = [row.ljust(width) for row in rows]
    # El espacio es menor que toda cifra: solo gana en una columna vacía.
    ink = "".join(map(max, " " * width, *rows))
    spans = [block.span() for block in NUMBER.finditer(ink)]
    cells = [[row[start:end] for start, end in spans] for row in rows]
    is_sound = (
        [start for start, _ in spans] == starts
        and all(len(row.split()) == len(starts) for row in rows)
        and all(all(map(str.strip, row)) for row in cells)
    )
    return list(map(list, zip(*cells, strict=True))) if is_sound else None


def _checked(lines: list[Line]) -> list[Line]:
    """Las mismas líneas, si son filas de números y, al final, los signos."""
    for line in lines:
        if "\t" in line.text:
            raise line.error(
                "aquí hay un tabulador, y no sé en lugar de cuántos espacios. "
                + ADVICE,
                column=line.text.index("\t") + 1,
            )
        line.only("0123456789+* ")
    *above, signs = lines
    for line in above:
        if "+" in line.text or "*" in line.text:
            raise line.error(
                "los signos van solo en la última línea. ¿Se han partido las "
                "líneas al copiarlas, o hay dos entradas seguidas?"
            )
    if not signs.text.strip("0123456789 "):
        raise signs.error(
            "tras esta línea falta la de los signos. ¿Se ha cortado al copiar?"
        )
    if not above or signs.text.strip("+* "):
        raise signs.error(
            "los signos van solos en su línea, debajo de los números. ¿Se han "
            "juntado líneas al copiarlas, o faltan las primeras?"
        )
    return lines


def _aligned(line: Line, starts: list[int], text: str) -> str:
    """La fila con cada número sobre su signo, aunque perdiera la sangría."""
    words = line.text.split()
    if len(words) != len(starts):
        raise line.error(
            f"esta fila tiene {count(len(words), 'número')}, y abajo hay "
            f"{count(len(starts), 'signo')}. ¿Se ha cortado o partido alguna "
            "línea al copiarla?"
        )
    if not (stray := _first_stray(line.text, starts)):
        return line.text
    if len(starts) > 1 and line.text[0] != " ":
        # Solo hay sangría si el primer número va arrimado a la derecha.
        lost = starts[1] - 1 - len(words[0])
        if not _first_stray(mended := " " * lost + line.text, starts):
            caveats.warn(
                f"A la fila {line.number} le falta algo al principio. Le hemos "
                f"puesto {count(lost, 'espacio')}, porque la sangría suele "
                "perderse al copiar: compruébalo en la entrada original."
            )
            return mended
    cause = "¿Se han perdido o añadido espacios antes?"
    if "  " not in text:
        cause = "Parece que los espacios seguidos se han quedado en uno."
    raise line.error(
        f"el número {quote(stray[0])} se sale de las columnas de su signo. "
        f"{cause} {ADVICE}",
        column=stray.start() + 1,
    )


def _first_stray(row: str, starts: list[int]) -> re.Match[str] | None:
    """El primer número que no queda entre su signo y el hueco siguiente."""
    limits = [*starts[1:], len(row) + 1]
    numbers = NUMBER.finditer(row)
    for number, start, limit in zip(numbers, starts, limits, strict=True):
        if number.start() < start or number.end() >= limit:
            return number
    return None
