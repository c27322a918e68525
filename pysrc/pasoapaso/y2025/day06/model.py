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
    starts = [sign.start() for sign in re.finditer(r"\S", signs.text)]
    rows = [_aligned(line, starts, text) for line in above]
    width = max(map(len, rows))
    rows = [row.ljust(width) for row in rows]
    # El espacio es menor que toda cifra: solo gana en una columna vacía.
    ink = "".join(map(max, " " * width, *rows))
    problems = []
    for start, block in zip(starts, NUMBER.finditer(ink), strict=False):
        end = block.end()
        if block.start() != start:
            raise _adrift(signs, start)
        if max(end - start, len(rows)) > MAX_SIDE:
            raise signs.error(
                f"este problema pasa de {MAX_SIDE} cifras de ancho o de alto.",
                column=start + 1,
            )
        block_rows = [row[start:end] for row in rows]
        problems.append(Problem(signs.text[start], start, block_rows))
    if ink[end:].strip():
        raise _adrift(signs, starts[-1])
    return problems


def _adrift(signs: Line, start: int) -> InputError:
    return signs.error(
        "un problema empieza justo sobre su signo y no tiene columnas vacías, "
        f"pero aquí no es así. {ADVICE}",
        column=start + 1,
    )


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
