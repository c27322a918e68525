"""Los dibujos que hay en la salida de un programa, cada uno hecho una palabra.

Un dibujo girado o reflejado se lee igual de bien, y da la misma palabra.
"""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby
from math import gcd
from zlib import crc32

from pasoapaso import letters
from pasoapaso.letters import Picture
from pasoapaso.workshop.values import COLOUR, LABEL

HEIGHT = 6  # Las filas de una letra.
MOST_BELOW = 3  # Las filas de adorno que se saltan bajo las letras.
MOST_SYMBOLS = 8
PAPER = set(" \t\u3000.·_-=|+░□")

# Los ceros y unos solo son una fila si no pueden ser una respuesta corta.
ROW = re.compile(r"(?:[^\w:]|[_XxOo])*|(?=\s*\S.{4,}\S)(?:[^\w:]|[01])*")
# `print("Parte 2:", dibujo)` deja la primera fila junto a su etiqueta.
BESIDE = re.compile(r"(?m)^(.*\w:) ?((?:[^\w:\n]|[_XxOo]){4,})$")
LETTER = f"[{''.join(letters.ALPHABET.values())}]"
SPACED = re.compile(rf"\b{LETTER}(?: {LETTER}){{2,}}\b")
WORD = re.compile(rf"(?m)\b(?:{LETTER}{{3,}}|dibujo_\w+)\W*$")


@lru_cache(maxsize=32)
def legible(output: str) -> str:
    """Lo escrito, con cada dibujo cambiado por sus letras o por una huella."""
    text = COLOUR.sub("", output).replace("\r\n", "\n").replace("\ufe0f", "")
    text = SPACED.sub(lambda word: word[0].replace(" ", ""), text)
    lines = []
    for is_drawn, group in groupby(
        BESIDE.sub("\\1\n\\2", text).split("\n"),
        key=lambda line: bool(ROW.fullmatch(line)),
    ):
        rows = list(group)
        word = is_drawn and _word(rows)
        lines += [word] if word else rows
    if WORD.search(read := "\n".join(lines)):
        return read
    # Lo enseña de un modo que no sabemos leer: sin la etiqueta de la parte 2,
    # nadie toma por su respuesta lo que venga detrás.
    return LABEL.sub(lambda label: label[0] * any(label.groups()), text)


def _word(rows: list[str]) -> str | None:
    """Las letras, sea cual sea la tinta; o la huella, si la tinta es clara."""
    symbols = set("".join(rows))
    if len(symbols) > MOST_SYMBOLS:
        return None
    for ink in sorted(symbols):
        picture = _inked(rows, ink)
        for view in _readings(picture):
            if word := letters.read(view):
                return word
    inks = symbols - PAPER
    if len(inks) != 1 or (ink := inks.pop()).isdigit():
        return None
    picture = _inked(rows, ink)
    if len(picture) < 2:
        return None
    first = min("\n".join(view) for view in _views(picture))
    return f"dibujo_{crc32(first.encode()):08x}"


def _inked(rows: list[str], ink: str) -> Picture:
    """El dibujo de ese símbolo, sin márgenes y con una casilla por punto."""
    width = max(map(len, rows))
    table = {ord(s): "#" if s == ink else "." for s in set("".join(rows))}
    return _reduced([row.translate(table).ljust(width, ".") for row in rows])


def _reduced(picture: Picture) -> Picture:
    before = None
    while picture != before:
        before = picture
        for _ in "rows", "columns":
            picture = _transposed(_thinned(picture))
    return picture


def _thinned(picture: Picture) -> Picture:
    """Sin filas de margen, ni las que solo repiten o separan a las demás."""
    inked = [at for at, row in enumerate(picture) if "#" in row]
    if not inked:
        return []
    spacing = gcd(*(at - inked[0] for at in inked)) or 1
    rows = picture[inked[0] : inked[-1] + 1 : spacing]
    return rows[:: gcd(*(len(list(run)) for _, run in groupby(rows)))]


def _transposed(picture: Picture) -> Picture:
    return list(map("".join, zip(*picture, strict=True)))


def _views(picture: Picture) -> Iterator[Picture]:
    """Sus ocho giros y reflejos, empezando por él mismo."""
    for turned in picture, _transposed(picture):
        for rows in turned, turned[::-1]:
            yield rows
            yield [row[::-1] for row in rows]


def _readings(picture: Picture) -> Iterator[Picture]:
    """Donde puede haber letras: en todo él, o en sus últimas filas."""
    if picture and HEIGHT in (len(picture), len(picture[0])):
        yield from _views(picture)
    for end in range(len(picture), HEIGHT - 1, -1)[: MOST_BELOW + 1]:
        if rows := _reduced(picture[end - HEIGHT : end]):
            yield rows
