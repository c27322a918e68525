"""La precedencia solo decide cuánto espera cada operador en una pila.

Reordenada para que cada operador vaya tras sus operandos, la expresión se
calcula de un tirón. No hay recursión: los paréntesis se anidan sin límite.
"""

import re

from pasoapaso import parsing, progress
from pasoapaso.limits import MAX_DIGITS
from pasoapaso.spanish import quote
from pasoapaso.y2020.day18.program import (
    LEVEL,
    SUMS_FIRST,
    Expression,
    Precedence,
    evaluate,
    postfix,
)

TOKEN = re.compile(r"\d+|\S")


def parse(text: str) -> list[Expression]:
    """Las expresiones, una por línea, si todas están bien escritas."""
    return [tokenize(line) for line in parsing.lines(text)]


def tokenize(line: parsing.Line) -> Expression:
    """Las piezas de la línea, donde deben alternar operandos y operadores."""
    tokens = TOKEN.findall(line.only("0123456789+*() "))
    opened: list[int] = []
    wants_operand = True
    for at, token in enumerate(tokens):
        if wants_operand == (token in "+*)"):
            wanted = "un número o «(»" if wants_operand else "«+» o «*»"
            reason = f"esperaba {wanted}, pero pone {quote(token)}."
            raise fault(line, at, reason)
        wants_operand = token in "+*("
        if token == "(":
            opened.append(at)
        elif token == ")":
            if not opened:
                raise fault(line, at, "este paréntesis no cierra ninguno.")
            opened.pop()
        elif len(token) > MAX_DIGITS:
            reason = f"este número tiene más de {MAX_DIGITS} cifras."
            raise fault(line, at, reason)
    if wants_operand:
        reason = "falta un número al final. ¿Se ha cortado la línea?"
        raise fault(line, len(tokens) - 1, reason)
    if opened:
        reason = "este paréntesis no se cierra. ¿Se ha cortado la línea?"
        raise fault(line, opened[-1], reason)
    return tokens


def fault(line: parsing.Line, at: int, reason: str) -> Exception:
    """Un error que señala la pieza número `at` de la línea."""
    columns = [match.start() + 1 for match in TOKEN.finditer(line.text)]
    return line.error(reason, columns[at])


def results(homework: list[Expression], strength: Precedence) -> list[int]:
    """El valor de cada línea."""
    return [
        evaluate(postfix(tokens, strength))
        for tokens in progress.track(homework)
    ]


def part1(homework: list[Expression]) -> int:
    """La suma de todas las líneas, si los dos operadores empatan."""
    return sum(results(homework, LEVEL))


def part2(homework: list[Expression]) -> int:
    """La suma de todas las líneas, si se suma antes de multiplicar."""
    return sum(results(homework, SUMS_FIRST))
