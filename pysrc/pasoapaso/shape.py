"""La forma de las entradas de verdad, y en qué se aparta de ella un texto."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from pasoapaso.spanish import count, number, quote

Span = int | list[int]  # Un valor exacto, o el menor y el mayor.
Tally = list[Any]  # Un patrón y, detrás, los `Span` de veces que aparece.

FLAGS = re.IGNORECASE | re.MULTILINE
BLOCK = r"[^\n]+(?:\n[^\n]+)*"


class Gap(NamedTuple):
    """Una cantidad que no es la de las entradas de verdad."""

    noun: str  # «pliegue» o, si no basta con una ese, «pez/peces».
    amount: int
    usual: Span

    @property
    def is_shortfall(self) -> bool:
        """Si falta algo, en vez de sobrar."""
        return self.amount < _bounds(self.usual)[0]

    def told(self, others: str = "las de verdad") -> str:
        """«tiene 1000 líneas; las de verdad, 2000»."""
        low, high = _bounds(self.usual)
        usual = number(low)
        if low != high:
            usual = f"entre {usual} y {number(high)}"
        found = count(self.amount, *self.noun.split("/"))
        return f"tiene {found}; {others}, {usual}"


class Shape(NamedTuple):
    """La tabla `[shape]` de un día. Sus patrones leen el texto ya limpio."""

    line: str
    lines: Span | None = None
    blocks: Span | None = None
    width: Span | None = None
    last: str | None = None
    counts: dict[str, Tally] | None = None
    per_block: dict[str, Tally] | None = None
    small: int = 600

    def fits(self, text: str) -> bool:
        """Si el texto podría ser una entrada de verdad, entera."""
        return bool(text) and not (
            any(self.gaps(text))
            or any(self.odd_lines(text))
            or any(self.odd_blocks(text))
        )

    def has_format(self, text: str) -> bool:
        """Si está escrito como las entradas de verdad, mida lo que mida."""
        line = re.compile(self.line, FLAGS)
        rows = text.split("\n")
        return all(line.fullmatch(row) for row in rows if row) and all(
            re.search(pattern, text, FLAGS)
            for pattern, *_ in (self.counts or {}).values()
        )

    def is_small(self, text: str) -> bool:
        """Si parece un caso escrito a mano, y no un trozo de una de verdad."""
        if not (self.lines and self.width):
            return len(text) <= self.small
        # Cortar una cuadrícula conserva su ancho; partir sus filas, su área.
        width = len(text.partition("\n")[0])
        area = _bounds(self.lines)[0] * _bounds(self.width)[0]
        return len(text) < area and not _within(width, self.width)

    def gaps(self, text: str) -> Iterator[Gap]:
        """Las cantidades del texto entero que no cuadran."""
        if self.lines:
            yield from _gap("línea", text.count("\n") + 1, self.lines)
        if self.blocks:
            amount = len(re.findall(BLOCK, text))
            yield from _gap("bloque de líneas/bloques", amount, self.blocks)
        yield from _tally(self.counts, text)

    def odd_lines(self, text: str, first: int = 1) -> Iterator[str]:
        """Una frase por cada línea extraña, numeradas desde `first`."""
        line = re.compile(self.line, FLAGS)
        rows = text.split("\n")
        for at, row in enumerate(rows, first):
            if row and self.width and not _within(len(row), self.width):
                gap = Gap("carácter/caracteres", len(row), self.width)
                yield f"La línea {at} {gap.told()}."
            elif row and not line.fullmatch(row):
                yield f"La línea {at}, {quote(row)}, no es como las de verdad."
        if self.last and not re.fullmatch(self.last, rows[-1], FLAGS):
            yield f"Ninguna entrada de verdad acaba en {quote(rows[-1])}."

    def odd_blocks(self, text: str, first: int = 1) -> Iterator[str]:
        """Una frase por cada bloque extraño, o mal separado del anterior."""
        if not self.per_block:
            return
        separators = set()
        end = 0
        for block in re.finditer(BLOCK, text):
            first += text.count("\n", end, block.start())
            subject = f"El bloque que empieza en la línea {first}"
            for gap in _tally(self.per_block, block[0]):
                yield f"{subject} {gap.told('los de verdad')}."
            if end:
                separators.add(block.start() - end)
            if len(separators) > 1:
                yield (
                    f"Antes de la línea {first} cambia el número de líneas en "
                    "blanco que separan los bloques."
                )
            first += block[0].count("\n")
            end = block.end()


def _tally(tallies: dict[str, Tally] | None, text: str) -> Iterator[Gap]:
    for noun, (pattern, *spans) in (tallies or {}).items():
        yield from _gap(noun, len(re.findall(pattern, text, FLAGS)), *spans)


def _gap(noun: str, amount: int, *spans: Span) -> Iterator[Gap]:
    if not any(_within(amount, span) for span in spans):
        yield Gap(noun, amount, spans[0])


def _within(amount: int, span: Span) -> bool:
    low, high = _bounds(span)
    return low <= amount <= high


def _bounds(span: Span) -> tuple[int, int]:
    return (span, span) if isinstance(span, int) else (span[0], span[1])
