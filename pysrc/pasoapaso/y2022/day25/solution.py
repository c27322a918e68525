"""Con 2 más en cada cifra, un número SNAFU es uno corriente en base cinco."""

from pasoapaso import parsing
from pasoapaso.limits import MAX_DIGITS
from pasoapaso.y2022.day25.program import DIGITS, encode

RAISED = str.maketrans(DIGITS, "01234")


def parse(text: str) -> list[str]:
    """Los números, tal como están escritos."""
    lines = parsing.lines(text)
    for line in lines:
        if len(line.only(DIGITS)) > MAX_DIGITS:
            raise line.error(f"este número tiene más de {MAX_DIGITS} cifras.")
    return [line.text for line in lines]


def value(numeral: str) -> int:
    """Se lee con las cifras subidas, y se le resta lo que ha subido."""
    twos: int = 5 ** len(numeral) // 2
    return int(numeral.translate(RAISED), 5) - twos


def part1(numerals: list[str]) -> str:
    """La suma, escrita como los sumandos."""
    return encode(sum(map(value, numerals)))
