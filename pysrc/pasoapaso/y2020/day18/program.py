"""La prioridad solo decide cuánto espera cada operador en una pila."""

import re
import sys
from collections.abc import Iterable, Iterator
from operator import add, mul
from pathlib import Path

Token = str  # Un número, un operador o un paréntesis.
Expression = list[Token]


def parse(text: str) -> list[Expression]:
    """Las piezas de cada línea."""
    return [re.findall(r"\d+|\S", line) for line in text.splitlines()]


# Con cuánta fuerza agarra cada operador. Al «(» no lo saca ninguno de la pila.
Precedence = dict[Token, int]
LEVEL: Precedence = {"(": 0, "*": 1, "+": 1}
SUMS_FIRST: Precedence = {"(": 0, "*": 1, "+": 2}


def postfix(tokens: Iterable[Token], strength: Precedence) -> Iterator[Token]:
    """La expresión sin paréntesis, con cada operador tras sus operandos."""
    waiting: list[Token] = []
    for token in tokens:
        if token == "(":
            waiting.append(token)
        elif token == ")":
            while (operator := waiting.pop()) != "(":
                yield operator
        elif token in strength:
            while waiting and strength[waiting[-1]] >= strength[token]:
                yield waiting.pop()
            waiting.append(token)
        else:
            yield token
    yield from reversed(waiting)


OPERATIONS = {"+": add, "*": mul}


def evaluate(tokens: Iterable[Token]) -> int:
    """El valor de una expresión en notación posfija."""
    values: list[int] = []
    for token in tokens:
        if token in OPERATIONS:
            right = values.pop()
            values[-1] = OPERATIONS[token](values[-1], right)
        else:
            values.append(int(token))
    return values[0]


def part1(homework: list[Expression]) -> int:
    return sum(evaluate(postfix(tokens, LEVEL)) for tokens in homework)


def part2(homework: list[Expression]) -> int:
    return sum(evaluate(postfix(tokens, SUMS_FIRST)) for tokens in homework)


if __name__ == "__main__":
    path = Path(sys.argv[1] if len(sys.argv) > 1 else "entrada.txt")
    homework = parse(path.read_text("utf-8-sig").rstrip())
    print("Parte 1:", part1(homework))
    print("Parte 2:", part2(homework))
