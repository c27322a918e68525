"""La puerta por la que pasa toda entrada antes de llegar a un `parse`.

Quita lo que añaden los editores, los chats y el portapapeles, y rechaza lo
que no puede ser la entrada de ningún día.
"""

import re
from textwrap import dedent
from typing import NamedTuple

from pasoapaso.errors import InputError, TooLarge
from pasoapaso.limits import MAX_CHARACTERS, MAX_DIGITS
from pasoapaso.spanish import number, quote

NOT_UTF8 = "el archivo no es texto en UTF-8. Guárdalo con esa codificación."

# «\r\r\n» es un CRLF que Windows ha convertido por segunda vez.
LINE_BREAKS = "\r\r\n", "\r\n", "\r", "\x85", "\u2028", "\u2029"
ODD_SPACES = dict.fromkeys(
    [0x00A0, *range(0x2000, 0x200B), 0x202F, 0x205F, 0x3000], " "
)
INVISIBLE = dict.fromkeys([0x00AD, *range(0x200B, 0x2010), 0x2060, 0xFEFF])
CASES = {"upper": str.upper, "lower": str.lower, "keep": str.__str__}
# Solo estas etiquetas: en «```F10», «F10» puede ser la primera línea.
FENCE = (
    r"(?i)\s*(```+|~~~+) *(text|txt|plain|plaintext|none|raw|input|console"
    r"|shell|bash|python|markdown)?"
)
HTML = r"<(!doctype|html|head|body|pre|div|meta)\b"
NOTICES = {
    "please log in": (
        "esto es el aviso «Please log in» de Advent of Code, no tu entrada. "
        "Inicia sesión allí y vuelve a descargarla."
    ),
    "404 not found": (
        "esto es el aviso «404 Not Found», no tu entrada. Revisa la "
        "dirección y vuelve a descargarla."
    ),
    "{\\rtf": (
        "esto es un documento RTF, no tu entrada. Guárdala como texto sin "
        "formato."
    ),
}
ORDINARY = bytes(range(32, 127)) + b"\n\t"
DIGITS_AS_ZEROS = bytes.maketrans(b"123456789", b"000000000")
TOO_MANY_DIGITS = b"0" * (MAX_DIGITS + 1)


class Cleaned(NamedTuple):
    """El texto limpio, y lo necesario para volver al que pegó el lector."""

    text: str
    pasted: list[str]
    skipped: int  # Líneas quitadas por arriba.

    def relocate(self, error: InputError) -> None:
        """Hace que el error señale el texto pegado, y no el limpio."""
        if error.line is None:
            return
        lines = self.text.split("\n")
        # Lo que falta al final se echa de menos en la última línea.
        row = min(error.line, len(lines)) - 1
        error.line = row + self.skipped + 1
        if error.column:
            pasted = self.pasted[error.line - 1]
            error.column = _pasted_column(pasted, lines[row], error.column)


def clean(text: str, case: str = "keep") -> Cleaned:
    """El texto sin adornos, en las mayúsculas o minúsculas que pide el día."""
    if len(text) > MAX_CHARACTERS:
        raise TooLarge(
            f"la entrada pasa del límite, que son {number(MAX_CHARACTERS)} "
            "caracteres."
        )
    if "\r" in text or not text.isascii():
        for line_break in LINE_BREAKS:
            text = text.replace(line_break, "\n")
    pasted = text.split("\n")
    if not text.isascii():
        text = text.translate(ODD_SPACES | INVISIBLE)
    if "\t" in text or " \n" in text or text.endswith(" "):
        text = "\n".join([line.rstrip(" \t") for line in text.split("\n")])
    if "`" in text or "~" in text:
        text = _unfenced(text)

    body = text.strip("\n")
    if not body:
        raise InputError("la entrada está vacía. Pega el texto de tu puzle.")
    skipped = len(text) - len(text.lstrip("\n"))
    if body[0] in " \t":
        body = dedent(body)
    if ", " in body or ",\t" in body:
        body = re.sub(r",[ \t]+", ",", body)
    try:
        _reject_other_documents(body)
        _reject_strays(body)
        _reject_long_numbers(body)
    except InputError as error:
        Cleaned(body, pasted, skipped).relocate(error)
        raise
    return Cleaned(CASES[case](body), pasted, skipped)


def _unfenced(text: str) -> str:
    """Las mismas líneas, con las marcas de código de Markdown borradas."""
    lines = text.split("\n")
    filled = [row for row, line in enumerate(lines) if line]
    first, last = filled[0], filled[-1]
    if first == last and "`" in text:
        lines[first] = lines[first].strip("` \t")
    if re.fullmatch(FENCE, lines[first]):
        lines[first] = ""
    if lines[last].endswith(("```", "~~~")):
        lines[last] = lines[last].rstrip("`~").rstrip(" \t")
    if lines[first].lstrip().startswith(("```", "~~~")):
        raise InputError(
            f"no sé si en {quote(lines[first].strip())} empieza ya la entrada. "
            "Borra la marca de bloque de código, y su etiqueta si la lleva.",
            line=first + 1,
        )
    return "\n".join(lines)


def _reject_other_documents(text: str) -> None:
    if "\0" in text or "\ufffd" in text:
        raise InputError(NOT_UTF8)
    lowered = text.lower()
    if "<" in text and re.search(HTML, lowered):
        raise InputError(
            "esto es una página HTML, no tu entrada. Ábrela en el navegador "
            "y copia solo el texto."
        )
    opening = lowered[:500]
    for telltale, reason in NOTICES.items():
        if telltale in opening:
            raise InputError(reason)


def _reject_strays(text: str) -> None:
    if text.isascii() and not text.encode().translate(None, ORDINARY):
        return
    index = len(text) - len(text.lstrip(ORDINARY.decode()))
    stray = text[index]
    name = f"«{stray}»" if stray.isprintable() else f"U+{ord(stray):04X}"
    raise InputError(
        f"el carácter {name} no aparece en ninguna entrada. ¿Se ha colado "
        "un título u otro texto?",
        line=text.count("\n", 0, index) + 1,
        column=index - text.rfind("\n", 0, index),
    )


def _reject_long_numbers(text: str) -> None:
    shapes = text.encode().translate(DIGITS_AS_ZEROS)
    if TOO_MANY_DIGITS not in shapes:
        return
    for line, shape in enumerate(shapes.split(b"\n"), start=1):
        # Una línea entera de cifras y letras es un mapa o un mensaje.
        if TOO_MANY_DIGITS in shape and not shape.isalnum():
            reason = f"este número tiene más de {MAX_DIGITS} cifras."
            raise InputError(reason, line, shape.find(TOO_MANY_DIGITS) + 1)


def _pasted_column(pasted: str, cleaned: str, column: int) -> int:
    """Limpiar solo borra caracteres: los que quedan siguen en su orden."""
    remaining = enumerate(pasted.translate(ODD_SPACES), start=1)
    found = 0
    for symbol in map(str.lower, cleaned[:column]):
        found = next((at for at, c in remaining if c.lower() == symbol), found)
    return found + max(column - len(cleaned), 0)
