"""Desenrollada la rueda, sus ceros son los múltiplos de 100, y se cuentan con
dos divisiones. El programa del artículo ya lo hace: aquí solo se valida.
"""

from pasoapaso import parsing
from pasoapaso.limits import MAX_DIGITS
from pasoapaso.y2025.day01 import program

TURN = rf"[LR]\d{{1,{MAX_DIGITS}}}"


def parse(text: str) -> list[int]:
    """Los giros, uno por línea, con su signo."""
    parsing.check_lines(text, TURN, "un giro como «L25» o «R140»")
    return program.parse(text)


def part1(turns: list[int]) -> int:
    """Cuántos giros dejan la aguja en el 0."""
    return program.part1(turns)


def part2(turns: list[int]) -> int:
    """Cuántos clics la llevan al 0, se quede o no."""
    return program.part2(turns)
