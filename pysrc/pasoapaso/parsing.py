"""Piezas para leer un texto ya limpio y señalar dónde falla."""

import re
from collections.abc import Sequence
from functools import cache, partial
from itertools import groupby
from typing import NamedTuple

from pasoapaso.errors import InputError
from pasoapaso.limits import MAX_DIGITS
from pasoapaso.spanish import count, listing, quote

# La caché de `re` está escrita en Python, y cuesta más que leer la línea.
_compiled = cache(re.compile)


class Line(NamedTuple):
    """Una línea de la entrada, con su número."""

    number: int
    text: str

    def error(self, reason: str, column: int | None = None) -> InputError:
        """Un error que señala esta línea."""
        return InputError(reason, self.number, column)

    def fields(self, pattern: str, expected: str) -> tuple[str, ...]:
        """Los grupos del patrón, que debe abarcar la línea entera."""
        if match := _compiled(pattern).fullmatch(self.text):
            return match.groups("")
        raise self.error(f"esperaba {expected}, pero pone {quote(self.text)}.")

    def only(self, alphabet: str) -> str:
        """El texto de la línea, si solo usa caracteres del alfabeto."""
        if self.text.encode().translate(None, alphabet.encode()):
            rest = self.text.lstrip(alphabet)
            stray = {" ": "un espacio", "\t": "un tabulador"}.get(rest[0])
            raise self.error(
                f"no esperaba {stray or quote(rest[0])} en {quote(self.text)}: "
                f"aquí solo puede haber {_describe(alphabet)}.",
                column=len(self.text) - len(rest) + 1,
            )
        return self.text

    def with_commas(self) -> "Line":
        """La lista con comas, aunque venga con «;» o con tabuladores."""
        text = self.text
        if "," not in text:
            text = text.replace(";" if ";" in text else "\t", ",")
        if text.endswith(","):
            raise self.error(
                f"tras el último «{self.text[-1]}» no hay nada. Si la lista "
                "está entera, bórralo; si no, se ha cortado al copiarla.",
                column=len(text),
            )
        return Line(self.number, text)

    def integer(self, low: int | None = 0, high: int | None = None) -> int:
        """El número que ocupa toda la línea."""
        return self._integer(self.text, 1, low, high, "\n")

    def integers(
        self, separator: str = ",", low: int | None = 0, high: int | None = None
    ) -> list[int]:
        """Los números de la línea; con " ", los separa cualquier espacio."""
        text = self.with_commas().text if separator == "," else self.text
        values, end = [], 0
        for word in text.split(None if separator == " " else separator):
            start = text.index(word, end)
            values.append(
                self._integer(word.strip(), start + 1, low, high, separator)
            )
            end = start + len(word) + len(separator)
        return values

    def _integer(
        self,
        word: str,
        column: int,
        low: int | None,
        high: int | None,
        separator: str,
    ) -> int:
        if not word.removeprefix("-").isdigit():
            raise self.error(_not_a_number(word, separator), column)
        if len(word) > MAX_DIGITS and len(word.lstrip("-")) > MAX_DIGITS:
            reason = f"este número tiene más de {MAX_DIGITS} cifras."
            raise self.error(reason, column)
        value = int(word)
        if low is not None and value < low:
            raise self.error(f"{value} no vale: el mínimo es {low}.", column)
        if high is not None and value > high:
            raise self.error(f"{value} no vale: el máximo es {high}.", column)
        return value


Block = list[Line]  # Líneas seguidas, sin ninguna en blanco.


def blocks(text: str) -> list[Block]:
    """Los grupos de líneas que quedan entre las líneas en blanco."""
    found: list[Block] = [[]]
    for line in _numbered(text.split("\n")):
        if line.text:
            found[-1].append(line)
        elif found[-1]:
            found.append([])
    return [block for block in found if block]


def sections(text: str, *names: str) -> list[Block]:
    """Un grupo de líneas por cada nombre, ni más ni menos."""
    found = blocks(text)
    expected = listing(names)
    if len(found) < len(names):
        raise InputError(
            f"falta una sección, o la línea en blanco que las separa: "
            f"esperaba {expected}."
        )
    if len(found) > len(names):
        raise found[len(names)][0].error(
            f"aquí empieza, tras una línea en blanco, una sección de más: solo "
            f"esperaba {expected}. ¿Sobra un título o una línea en blanco?"
        )
    return found


def lines(text: str) -> Block:
    """Las líneas de una entrada que no tiene ninguna en blanco."""
    rows = text.split("\n")
    if not all(rows):
        return sections(text, "un bloque de líneas seguidas")[0]
    return _numbered(rows)


def check_lines(text: str, pattern: str, expected: str) -> None:
    """Exige que cada línea, entera, siga el patrón."""
    # Mirarlas todas de golpe es más rápido; una a una, solo si algo falla.
    if not _compiled(rf"(?:{pattern})(?:\n(?:{pattern}))*+").fullmatch(text):
        for line in lines(text):
            line.fields(pattern, expected)


def _numbered(rows: list[str]) -> Block:
    # Es `Line(number, row)` sin pasar por Python: se nota en los días fáciles.
    return list(map(partial(tuple.__new__, Line), enumerate(rows, start=1)))


def single(block: Block, expected: str) -> Line:
    """La única línea del grupo."""
    if len(block) > 1:
        raise block[1].error(
            f"esperaba {expected} en una sola línea, pero hay {len(block)}. "
            "¿Sobra un título, o se ha partido la línea al copiarla?"
        )
    return block[0]


def grid(block: Sequence[Line], alphabet: str) -> list[str]:
    """Las filas de una cuadrícula rectangular hecha con ese alfabeto."""
    rows = [line.text for line in block]
    widths = list(map(len, rows))
    # Mirarlas todas de golpe es más rápido; una a una, solo si algo falla.
    if "".join(rows).encode().translate(None, alphabet.encode()):
        for line in block:
            line.only(alphabet)
    # La fila mala es la que se aparta de la mayoría, aunque sea la primera.
    usual = max(sorted(widths)[len(widths) // 2], 1)
    for line, width in zip(block, widths, strict=True):
        if width != usual:
            raise line.error(
                f"esta fila tiene {count(width, 'casilla')} y debería tener "
                f"{usual}, como las demás. ¿Se ha cortado al copiarla?",
                column=min(width, usual) + 1,
            )
    return rows


def locate(block: Sequence[Line], symbol: str, name: str) -> int:
    """El lugar del único `symbol` de una cuadrícula, con sus filas seguidas."""
    cells = "".join([line.text for line in block])
    if (at := cells.find(symbol)) < 0:
        drawn = f"«{symbol}»" + " mayúscula" * symbol.isupper()
        raise InputError(f"falta {name}, que se dibuja con {drawn}.")
    if (other := cells.find(symbol, at + 1)) >= 0:
        y, x = divmod(other, len(block[0].text))
        reason = f"aquí se repite «{symbol}», y {name} solo está en un sitio."
        raise block[y].error(reason, x + 1)
    return at


def _not_a_number(word: str, separator: str) -> str:
    """Qué hay donde debía haber un número y, si se adivina, por qué."""
    if not word:
        return "esperaba un número, pero no hay nada."
    reason = f"esperaba un número, pero pone {quote(word)}."
    if re.fullmatch(r"-?\d+([.,]\d+|([.,]\d{3})+|[.,\d]*+[eE]\+\d+)", word):
        return f"{reason} Va sin decimales, exponente ni separador de miles."
    if re.fullmatch(r"-?\d+([,; \t]++-?\d*+)++", word):
        names = {"\n": "saltos de línea", " ": "espacios", ",": "comas"}
        name = names.get(separator, quote(separator))
        return f"{reason} Aquí los números se separan solo con {name}."
    return reason


def _describe(alphabet: str) -> str:
    """Los símbolos uno a uno, salvo las series largas: de «a» a «z»."""
    names = []
    for _, run in groupby(enumerate(alphabet), lambda at: ord(at[1]) - at[0]):
        symbols = [f"«{symbol}»" for _, symbol in run]
        if len(symbols) > 8:
            symbols = [f"caracteres de {symbols[0]} a {symbols[-1]}"]
        names += symbols
    return listing(names, "o")
