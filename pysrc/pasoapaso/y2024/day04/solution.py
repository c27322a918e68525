"""Un tablero de bits por letra: desplazados y superpuestos, deletrean."""

from string import ascii_uppercase
from typing import NamedTuple

from pasoapaso import parsing
from pasoapaso.bits import Board, pack


class Soup(NamedTuple):
    """Las filas y, por cada letra de XMAS, las casillas en las que está."""

    rows: list[str]
    boards: dict[str, Board]
    stride: int  # Los bits de una fila: uno por casilla y otro de pared.


def parse(text: str) -> Soup:
    """La sopa, si es un rectángulo. Un punto es una letra que no importa."""
    rows = parsing.grid(parsing.lines(text), ascii_uppercase + ".")
    cells = "|".join(rows)
    boards = {letter: pack(cells, letter) for letter in "XMAS"}
    return Soup(rows, boards, len(rows[0]) + 1)


def starts(soup: Soup, word: str, step: int) -> Board:
    """Desde dónde se lee la palabra, avanzando `step` bits por letra."""
    found = soup.boards[word[0]]
    for k in range(1, len(word)):
        found &= soup.boards[word[k]] >> (k * step)
    return found


def part1(soup: Soup) -> int:
    """Cuántas veces pone XMAS, en cualquier dirección."""
    steps = 1, soup.stride - 1, soup.stride, soup.stride + 1
    return sum(
        starts(soup, word, step).bit_count()
        for word in ("XMAS", "SAMX")
        for step in steps
    )


def crosses(soup: Soup) -> Board:
    """Las aes en las que se cruzan dos MAS en diagonal."""
    one, other = (
        (starts(soup, "MAS", step) | starts(soup, "SAM", step)) << step
        for step in (soup.stride - 1, soup.stride + 1)
    )
    return one & other


def part2(soup: Soup) -> int:
    """Cuántas aspas hay."""
    return crosses(soup).bit_count()
