"""La puerta por la que pasa toda entrada antes de llegar a un `parse`.

Quita lo que añaden los editores, los chats y el portapapeles, y rechaza lo
que no puede ser la entrada de ningún día.
"""

import re
from collections.abc import Callable, Collection
from textwrap import dedent
from typing import NamedTuple

from pasoapaso import typography
from pasoapaso.errors import InputError, TooLarge
from pasoapaso.limits import MAX_CHARACTERS, MAX_DIGITS
from pasoapaso.spanish import number, quote

NOT_UTF8 = "el archivo no es texto en UTF-8. Guárdalo con esa codificación."

# Así guarda una hoja de cálculo una celda sola, o una fila de celdas simples.
QUOTED = r'(?m)^"((?:[^"]|"")*+)"$|^"[\w-]*"(?:[,;\t]"[\w-]*")+$'
PADDING = ",\n", ";\n"
UNINDENTED_LINE = re.compile(r"\n[^ \t\n]")
# Solo estas etiquetas: en «```F10», «F10» puede ser la primera línea.
FENCE = (
    r"(?i)\s*(```+|~~~+) *(text|txt|plain|plaintext|none|raw|input|console"
    r"|shell|bash|python|markdown|csv|tsv)?"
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
    pasted: str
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
            pasted = self.pasted.split("\n")[error.line - 1]
            error.column = _pasted_column(pasted, lines[row], error.column)


def clean(text: str, case: str = "keep", keep: Collection[str] = ()) -> Cleaned:
    """El texto sin adornos. `case` y `keep` son los del `puzzle.toml`."""
    if len(text) > MAX_CHARACTERS:
        raise TooLarge(
            f"la entrada pasa del límite, que son {number(MAX_CHARACTERS)} "
            "caracteres."
        )
    pasted = text
    if has_odd_characters := not _is_ordinary(text):
        pasted = typography.unify_line_breaks(text)
        text = typography.plain(pasted, keep_dashes="dashes" in keep)
    # Buscar un carácter es diez veces más rápido que buscar dos.
    has_blanks = " " in text or "\t" in text
    if has_blanks and ("\t" in text or " \n" in text or text.endswith(" ")):
        text = _trimmed(text, keep)
    if "`" in text or "~" in text:
        text = _unfenced(text)
    if '"' in text and '\n"' in "\n" + text and "quotes" not in keep:
        text = _trimmed(re.sub(QUOTED, _unquoted, text), keep)

    body = text.strip("\n")
    # En una tabla rellenada, la primera fila o la última son de las cortas.
    if body[-1:] in ",;" or body.endswith(PADDING, 0, body.find("\n") + 1):
        text = _trimmed(_unpadded(text), keep)
        body = text.strip("\n")
    if not body:
        raise InputError("la entrada está vacía. Pega el texto de tu puzle.")
    skipped = len(text) - len(text.lstrip("\n"))
    try:
        body = _dedented(body, keep)
        trims_commas = has_blanks and "comma spaces" not in keep
        if trims_commas and "," in body and (", " in body or ",\t" in body):
            body = re.sub(r",[ \t]+", ",", body)
        _reject_other_documents(body)
        if has_odd_characters:
            _reject_strays(body)
        if len(body) > MAX_DIGITS:
            _reject_long_numbers(body)
    except InputError as error:
        Cleaned(body, pasted, skipped).relocate(error)
        raise
    return Cleaned(CASES[case](body), pasted, skipped)


def _is_ordinary(text: str) -> bool:
    return text.isascii() and not text.encode().translate(None, ORDINARY)


def _trimmed(text: str, keep: Collection[str]) -> str:
    """Sin los espacios del final de cada línea, o solo de las vacías."""
    lines = text.split("\n")
    if "trailing spaces" in keep:
        return "\n".join([line if line.strip(" \t") else "" for line in lines])
    return "\n".join([line.rstrip(" \t") for line in lines])


def _unquoted(cells: re.Match[str]) -> str:
    if cells[1] is None:
        return cells[0].replace('"', "")
    return cells[1].replace('""', '"')


def _unpadded(text: str) -> str:
    """Sin las celdas vacías con que una hoja de cálculo iguala sus filas."""
    lines = text.split("\n")
    for separator in ",;":
        counts = [line.count(separator) for line in lines if line]
        if len(counts) > 1 and min(counts) == max(counts) > 0:
            return "\n".join([line.rstrip(separator) for line in lines])
    return text


def _dedented(text: str, keep: Collection[str]) -> str:
    """Sin el margen común, aunque la primera línea lo haya perdido."""
    if text[0] in " \t":
        text = dedent(text)
    if text[0] in " \t" or "\n" not in text or UNINDENTED_LINE.search(text):
        return text
    if "indentation" in keep:
        raise InputError(
            "esta línea parece haber perdido la sangría que tienen las demás, "
            "y hoy los espacios cuentan. Cópiala desde el principio.",
            line=1,
        )
    first, rest = text.split("\n", 1)
    return f"{first}\n{dedent(rest)}"


def _lower_if_all(text: str) -> str:
    """Deshace las mayúsculas puestas en bloque, y deja las sueltas."""
    if text.isupper():
        return text.lower()
    if text[0].isupper() and not re.search(r"\n[a-z]", text):
        return re.sub(r"(?m)^[A-Z]", lambda initial: initial[0].lower(), text)
    return text


CASES: dict[str, Callable[[str], str]] = {
    "upper": str.upper,
    "lower": str.lower,
    "lower-if-all": _lower_if_all,
    "keep": str,
}


def _unfenced(text: str) -> str:
    """Las mismas líneas, con las marcas de código de Markdown borradas."""
    lines = text.split("\n")
    filled = [row for row, line in enumerate(lines) if line]
    first, last = filled[0], filled[-1]
    if first == last and "`" in text:
        lines[first] = lines[first].strip("` \t")
    if re.fullmatch(FENCE, lines[first].rstrip()):
        lines[first] = ""
    if lines[last].rstrip().endswith(("```", "~~~")):
        lines[last] = lines[last].rstrip().rstrip("`~").rstrip(" \t")
    if lines[first].lstrip().startswith(("```", "~~~")):
        raise InputError(
            f"no sé si en {quote(lines[first].strip())} empieza ya la entrada. "
            "Borra la marca de bloque de código, y su etiqueta si la lleva.",
            line=first + 1,
        )
    return "\n".join(lines)


def _reject_other_documents(text: str) -> None:
    if "<" in text and re.search(HTML, text.lower()):
        raise InputError(
            "esto es una página HTML, no tu entrada. Ábrela en el navegador "
            "y copia solo el texto."
        )
    opening = text[:500].lower()
    for telltale, reason in NOTICES.items():
        if telltale in opening:
            raise InputError(reason)


def _reject_strays(text: str) -> None:
    if _is_ordinary(text):
        return
    if "\0" in text or "\ufffd" in text:
        raise InputError(NOT_UTF8)
    index = len(text) - len(text.lstrip(ORDINARY.decode()))
    raise InputError(
        typography.complaint(text[index]),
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
    """Lo que queda tras limpiar sigue en su orden: basta ir buscándolo."""
    table = typography.PLAIN | typography.DASHES
    remaining = (
        (at, symbol)
        for at, typed in enumerate(pasted, start=1)
        for symbol in typed.translate(table)
    )
    found = 0
    for symbol in map(str.lower, cleaned[:column].translate(table)):
        found = next((at for at, c in remaining if c.lower() == symbol), found)
    return found + max(column - len(cleaned), 0)
