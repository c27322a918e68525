"""La puerta por la que pasa toda entrada antes de llegar a un `parse`.

Quita lo que añaden los editores, los chats y el portapapeles, y rechaza lo
que no puede ser la entrada de ningún día.
"""

import re
from textwrap import dedent
from typing import NamedTuple

from pasoapaso.errors import InputError, TooLarge
from pasoapaso.limits import MAX_CHARACTERS, MAX_DIGITS
from pasoapaso.spanish import number

NOT_UTF8 = "el archivo no es texto en UTF-8. Guárdalo con esa codificación."

ODD_SPACES = dict.fromkeys(map(ord, "\u00a0\u2007\u2009\u202f\u3000"), " ")
INVISIBLE = dict.fromkeys(
    map(ord, "\ufeff\u200b\u200c\u200d\u200e\u200f\u2060")
)
CASES = {"upper": str.upper, "lower": str.lower, "keep": str.__str__}
FENCE = re.compile(r"\s*(```+|~~~+)[\w-]*")
HTML = re.compile(r"<(!doctype|html|head|body|pre|div|meta)\b")
ORDINARY = bytes(range(32, 127)) + b"\n\t"
DIGITS_AS_ZEROS = bytes.maketrans(b"123456789", b"000000000")


class Cleaned(NamedTuple):
    """El texto limpio, y lo necesario para volver al que pegó el lector."""

    text: str
    pasted: list[str]
    skipped: int  # Líneas quitadas por arriba.

    def relocate(self, error: InputError) -> None:
        """Hace que el error señale el texto pegado, y no el limpio."""
        if error.line is None:
            return
        line = self.text.split("\n")[error.line - 1]
        error.line += self.skipped
        if error.column:
            pasted = self.pasted[error.line - 1]
            error.column = _pasted_column(pasted, line, error.column)


def clean(text: str, case: str = "keep") -> Cleaned:
    """El texto sin adornos, en las mayúsculas o minúsculas que pide el día."""
    if len(text) > MAX_CHARACTERS:
        raise TooLarge(
            f"la entrada tiene {number(len(text))} caracteres, y el límite "
            f"son {number(MAX_CHARACTERS)}."
        )
    pasted = text.replace("\r\n", "\n").replace("\r", "\n").split("\n")
    lines = pasted
    if not text.isascii():
        lines = [line.translate(ODD_SPACES | INVISIBLE) for line in lines]
    lines = [line.rstrip(" \t") for line in lines]

    filled = [index for index, line in enumerate(lines) if line]
    if filled and FENCE.fullmatch(lines[filled[0]]):
        del filled[0]
    if filled and FENCE.fullmatch(lines[filled[-1]]):
        del filled[-1]
    if not filled:
        raise InputError("la entrada está vacía. Pega el texto de tu puzle.")

    body = "\n".join(lines[filled[0] : filled[-1] + 1])
    if body[0] in " \t":
        body = dedent(body)
    if "," in body:
        body = re.sub(r",[ \t]+", ",", body)
    try:
        _reject_other_documents(body)
        _reject_strays(body)
    except InputError as error:
        Cleaned(body, pasted, filled[0]).relocate(error)
        raise
    return Cleaned(CASES[case](body), pasted, filled[0])


def _reject_other_documents(text: str) -> None:
    if "\0" in text or "\ufffd" in text:
        raise InputError(NOT_UTF8)
    lowered = text.lower()
    if "please log in" in lowered:
        raise InputError(
            "esto es el aviso «Please log in» de Advent of Code, no tu "
            "entrada. Inicia sesión allí y vuelve a descargarla."
        )
    if "<" in text and HTML.search(lowered):
        raise InputError(
            "esto es una página HTML, no tu entrada. Ábrela en el navegador "
            "y copia solo el texto."
        )


def _reject_strays(text: str) -> None:
    encoded = text.encode(errors="backslashreplace")
    if encoded.translate(None, ORDINARY) or not text.isascii():
        index = len(text) - len(text.lstrip(ORDINARY.decode()))
        stray = text[index]
        name = f"«{stray}»" if stray.isprintable() else f"U+{ord(stray):04X}"
        raise InputError(
            f"el carácter {name} no aparece en ninguna entrada. ¿Se ha colado "
            "un título u otro texto?",
            line=text.count("\n", 0, index) + 1,
            column=index - text.rfind("\n", 0, index),
        )
    for line, shape in enumerate(
        encoded.translate(DIGITS_AS_ZEROS).split(b"\n")
    ):
        start = shape.find(b"0" * (MAX_DIGITS + 1))
        # Una línea entera de cifras y letras es un mapa o un mensaje.
        if start >= 0 and not shape.isalnum():
            reason = f"este número tiene más de {MAX_DIGITS} cifras."
            raise InputError(reason, line + 1, start + 1)


def _pasted_column(pasted: str, cleaned: str, column: int) -> int:
    """Limpiar solo borra caracteres: los que quedan siguen en su orden."""
    remaining = enumerate(pasted.translate(ODD_SPACES), start=1)
    found = 0
    for symbol in cleaned[:column].lower():
        found = next((at for at, c in remaining if c.lower() == symbol), found)
    return found + max(column - len(cleaned), 0)
