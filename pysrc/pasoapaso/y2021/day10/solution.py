"""Lo último que se abre es lo primero que hay que cerrar: una pila.

Un cierre que no es el de la cima estropea la línea. Si no hay ninguno, lo que
queda en la pila es justo lo que falta por escribir.
"""

from typing import NamedTuple

from pasoapaso import parsing
from pasoapaso.errors import NoSolution
from pasoapaso.spanish import number

CLOSER = {"(": ")", "[": "]", "{": "}", "<": ">"}
PENALTY = {")": 3, "]": 57, "}": 1197, ">": 25137}
DIGIT = {")": 1, "]": 2, "}": 3, ">": 4}


def parse(text: str) -> list[str]:
    """Las líneas, si solo tienen los ocho símbolos."""
    return [line.only("()[]{}<>") for line in parsing.lines(text)]


class Verdict(NamedTuple):
    """Cómo acaba la lectura de una línea."""

    stack: list[str]  # Los cierres que se deben; el más urgente, al final.
    error: int | None  # La posición del primer cierre equivocado, si lo hay.


def check(line: str) -> Verdict:
    """Lee la línea hasta el final, o hasta el primer cierre equivocado."""
    stack = []
    for at, symbol in enumerate(line):
        if symbol in CLOSER:
            stack.append(CLOSER[symbol])
        elif stack and stack[-1] == symbol:
            stack.pop()
        else:
            return Verdict(stack, at)
    return Verdict(stack, None)


def penalty(line: str) -> int:
    """Los puntos de su primer cierre equivocado, o 0 si no tiene."""
    error = check(line).error
    return 0 if error is None else PENALTY[line[error]]


def part1(lines: list[str]) -> int:
    """Los puntos de todas las líneas corruptas."""
    return sum(map(penalty, lines))


def ending(line: str) -> str:
    """Lo que le falta a la línea; nada si está completa o corrupta."""
    stack, error = check(line)
    return "".join(reversed(stack)) if error is None else ""


def score(closers: str) -> int:
    """Los cierres, leídos como un número en base 5."""
    total = 0
    for symbol in closers:
        total = 5 * total + DIGIT[symbol]
    return total


def part2(lines: list[str]) -> int:
    """La puntuación central de las líneas incompletas."""
    scores = sorted(map(score, endings(lines)))
    half = len(scores) // 2
    if not scores or scores[half] != scores[~half]:
        raise no_middle(scores)
    return scores[half]


def endings(lines: list[str]) -> list[str]:
    """Los finales de las líneas incompletas."""
    return list(filter(None, map(ending, lines)))


def no_middle(scores: list[int]) -> NoSolution:
    """Por qué un número par de puntuaciones no tiene una central."""
    if not scores:
        return NoSolution("No hay ninguna línea incompleta que puntuar.")
    half = len(scores) // 2
    return NoSolution(
        f"Hay {number(len(scores))} líneas incompletas, un número par, y en "
        f"el centro quedan dos puntuaciones: {number(scores[half - 1])} y "
        f"{number(scores[half])}. ¿Falta alguna línea?"
    )
