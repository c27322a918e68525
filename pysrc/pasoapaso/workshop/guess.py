"""«Comprueba tu respuesta»: dice si es la buena sin enseñar la buena."""

import re
from typing import NamedTuple

from pasoapaso import runner
from pasoapaso.catalog import Puzzle
from pasoapaso.errors import InputError
from pasoapaso.spanish import quote
from pasoapaso.workshop.cases import Case, legible
from pasoapaso.workshop.mistakes import explaining
from pasoapaso.workshop.runs import Python
from pasoapaso.workshop.values import is_number
from pasoapaso.workshop.verdicts import side

GROUPED = r"-?\d{1,3}([.,'_ ])\d{3}(?:\1\d{3})*"
LOOSE_LIST = r"""[][(){}'";]|\w \w|,$"""


class Outcome(NamedTuple):
    """`right`, `high`, `low` o `wrong`, y la tarjeta que lo explica."""

    verdict: str
    card: str | None = None


def check(
    puzzle: Puzzle, part: int, text: str, typed: str, python: Python
) -> Outcome:
    """Compara lo que ha escrito el lector con la respuesta de su entrada."""
    answer = runner.solve(puzzle.year, puzzle.day, part, text)
    expected = legible(puzzle, str(answer))
    got = " ".join(typed.replace("−", "-").split())
    if is_number(expected):
        got, expected = _number(got), str(int(expected))
    elif got.replace(" ", "").casefold() == expected.casefold():
        got = expected
    elif "," in expected and re.search(LOOSE_LIST, got):
        raise InputError(
            "la respuesta es una lista separada solo por comas, sin paréntesis "
            f"ni comillas, y pone {quote(got)}."
        )
    if got == expected:
        return Outcome("right")
    card = explaining(python, part, [(Case(puzzle, text), got)])
    return Outcome(side(got, expected) or "wrong", card)


def _number(typed: str) -> str:
    if grouped := re.fullmatch(GROUPED, typed):
        typed = typed.replace(grouped[1], "")
    if not is_number(typed):
        raise InputError(f"la respuesta es un entero, y pone {quote(typed)}.")
    return str(int(typed))
