"""Los valores que hay en la salida de un programa, y el sitio de cada uno."""

import re
from collections import defaultdict
from typing import NamedTuple

MOST_LINES = 1000  # Las que se leen al principio, y también al final.
MOST_ALIKE = 8  # Más líneas con la misma forma son ruido de depuración.
EDGE = 2  # De una racha de ruido, solo los extremos pueden ser respuestas.

COLOUR = re.compile(r"\x1b\[[\d;]*[A-Za-z]")
LABEL = re.compile(
    r"(?i)(?<![a-z])(?:(?:parte?|pt|p|star|estrella)[ _#.-]*"
    r"(?:(1|one|uno|a|i)|2|two|dos|b|ii)(?![\w.,]\w|\w)"
    r"|(?:(first|primera)|second|segunda) (?:part|star|answer|estrella)"
    r"|(?:^|(?<=[a-z] )|#)(?:(1)|2)(?=[:)] *\S|\. ))"
)
DURATION = re.compile(
    r"(?i)\d[\d.:e-]* ?(?:[mµμun]?s|secs?|seconds?|segundos?)\b"
    r"|(?:time|took|elapsed|tiempo)\W*\d*\.[\de-]+|\d+:\d\d:[\d.]+"
)
NUMBER = re.compile(
    r"(?<![\w.+-])(?:-?\d{1,3}(?:,\d{3})+(?![\d,])|-?\d+(?:\.\d+)?(?:e\+\d+)?"
    r"|None|inf|nan)(?!\w)"
)
LAST_WORD = re.compile(r"[\w=,-]*[\w=-](?=\W*$)")
# En los días que responden con una lista, vale como la escriba Python.
ITEM = r"-?\w+(?:\.\d+)?"
SHORT_ITEM = r"""['"]?(?:\d\d?|[A-Za-z]\w*)['"]?"""
LIST_OR_OTHER = re.compile(
    rf"(?<![\w.]){ITEM}(?:,{ITEM})+"
    rf"|[\[({{]{SHORT_ITEM}(?:, {SHORT_ITEM})+[\])}}]"
    r"|(?<![\w.])(?:\d\d?(?:,? \d\d?)+|[a-z]\w*(?:, [a-z]\w*)+)(?=\W*$)"
    rf"|{NUMBER.pattern}|\b[A-Za-z]\w*(?=\W*$)"
)
# Ahí «pa» o «ptb» son nombres de la lista, y no etiquetas.
LABEL_BY_LISTS = re.compile(
    LABEL.pattern.replace("(?i)", r"(?i)(?!pt?[abi]i?\b)", 1)
)


class Slot(NamedTuple):
    """Un sitio que se puede volver a buscar en la salida de otra ejecución."""

    form: str  # La línea, sin sus valores.
    row: (
        int  # Cuál de las líneas con esa forma; si es negativo, desde el final.
    )
    field: int


class Value(NamedTuple):
    """Algo escrito que podría ser una respuesta."""

    text: str
    place: tuple[int, int]  # Su línea, y su puesto en ella.
    line: str
    slots: tuple[Slot, Slot]  # Contando desde el principio y desde el final.
    label: int | None  # La parte que nombra su línea, o el título de encima.
    is_noise: bool

    @property
    def stands_out(self) -> bool:
        """Si no está enterrado en el ruido."""
        first, last = self.slots
        return not self.is_noise or first.row < EDGE or last.row >= -EDGE


def is_number(answer: str) -> bool:
    """Si la respuesta se compara como un número."""
    return bool(re.fullmatch(r"-?\d+", answer))


def values(output: str, numeric: bool, lists: bool = False) -> list[Value]:
    """Los números de la salida o, si no, la última palabra de cada línea.

    Con `lists`, una lista es un solo valor, y las dos partes cuentan los
    sitios igual: la que busca un número solo descarta después lo demás.
    """
    lines = COLOUR.sub("", output).splitlines()
    del lines[MOST_LINES:-MOST_LINES]
    pattern = LIST_OR_OTHER if lists else NUMBER if numeric else LAST_WORD
    naming = LABEL_BY_LISTS if lists else LABEL
    alike = defaultdict(list)
    heading = None
    for at, line in enumerate(lines):
        bare = DURATION.sub("", line[-500:]).strip()
        rest = naming.sub(lambda label: " " * len(label[0]), bare)
        labels = [
            (m.end(), 1 if any(m.groups()) else 2)
            for m in naming.finditer(bare)
        ]
        found = [
            (_plain(m[0]), _label(labels, m.start()) or heading)
            for m in pattern.finditer(rest)
        ]
        if found:
            form = re.sub(r"§(?:[ ,]+§)+", "§§", pattern.sub("§", rest))
            named = "".join(str(part) for _, part in labels)
            alike[named + " ".join(form.split())].append((at, line, found))
        if found or labels:
            heading = None if found else labels[-1][1]
    return sorted(
        (
            Value(
                text,
                (at, field),
                line,
                (Slot(form, row, field), Slot(form, row - len(rows), field)),
                label,
                len(rows) > MOST_ALIKE or len(found) > MOST_ALIKE,
            )
            for form, rows in alike.items()
            for row, (at, line, found) in enumerate(rows)
            for field, (text, label) in enumerate(found)
            if not numeric or NUMBER.fullmatch(text)
        ),
        key=lambda value: value.place,
    )


def at(slot: Slot | None, found: list[Value]) -> Value | None:
    """El valor que ocupa ese sitio."""
    return next((value for value in found if slot in value.slots), None)


def _label(labels: list[tuple[int, int]], column: int) -> int | None:
    before = [part for end, part in labels if end <= column]
    return before[-1] if before else labels[0][1] if labels else None


def _plain(word: str) -> str:
    """«1,234.0» es 1234, y «['a', 'b']» es «a,b»."""
    if NUMBER.fullmatch(word):
        return re.sub(r",|\.0+$", "", word)
    return re.sub(",? ", ",", re.sub("['\"]", "", word.strip("[](){}")))
