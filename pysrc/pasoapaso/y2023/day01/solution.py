"""Se busca desde cada extremo, y el centro de la línea ni se mira."""

import re
from string import ascii_lowercase, digits

from pasoapaso import parsing
from pasoapaso.errors import NoSolution
from pasoapaso.spanish import quote
from pasoapaso.y2023.day01.program import NUMERALS, WORDS


def parse(text: str) -> list[str]:
    """Las líneas, si solo tienen letras y cifras."""
    alphabet = digits + ascii_lowercase
    return [line.only(alphabet) for line in parsing.lines(text)]


def peeled(line: str) -> int | None:
    """El valor de la línea en la parte 1, si tiene alguna cifra."""
    core = line.strip(ascii_lowercase)
    return int(core[0] + core[-1]) if core else None


VALUES = NUMERALS | WORDS
DIGIT = r"(\d|one|two|three|four|five|six|seven|eight|nine)"
FIRST, LAST = re.compile(DIGIT), re.compile(".*" + DIGIT)


def spelled(line: str) -> int | None:
    """Su valor en la parte 2."""
    if (first := FIRST.search(line)) and (last := LAST.match(line)):
        return 10 * VALUES[first[1]] + VALUES[last[1]]
    return None


def values(lines: list[str], has_words: bool) -> list[int]:
    """Lo que vale cada línea. Una sin cifras no vale cero: no tiene valor."""
    found = list(map(spelled if has_words else peeled, lines))
    if None in found:
        line = lines[found.index(None)]
        hint = " Las escritas con letras solo cuentan en la parte 2."
        raise NoSolution(
            f"La línea {quote(line)} no tiene ninguna cifra."
            + hint * bool(FIRST.search(line))
        )
    return [value for value in found if value is not None]


def part1(lines: list[str]) -> int:
    """La suma, con solo las cifras escritas como tales."""
    return sum(values(lines, False))


def part2(lines: list[str]) -> int:
    """La suma, si también cuentan sus nombres."""
    return sum(values(lines, True))
