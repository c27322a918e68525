"""El árbol de una expresión, sacado del orden en que `postfix` la entrega."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from pasoapaso.limits import afford
from pasoapaso.scenes import Node, Role, number_label
from pasoapaso.y2020.day18.program import (
    OPERATIONS,
    Expression,
    Precedence,
    postfix,
)

SIGN_ROLES: dict[str, Role] = {"+": "c1", "*": "c3"}
SIGNS = {"+": "+", "*": "×"}  # En un nodo, el asterisco apenas se ve.
LONGEST_LABEL = 7
REACH = 12  # Niveles a cada lado del nodo activo: más de los que se dibujan.


class Placed(str):
    """Una pieza que recuerda su puesto en la línea, la lleven adonde sea."""

    at: int


def placed(tokens: Expression) -> Iterator[Placed]:
    """Las piezas de la línea, cada una con su puesto."""
    for at, token in enumerate(tokens):
        piece = Placed(token)
        piece.at = at
        yield piece


class Term(NamedTuple):
    """Un nodo del árbol. Los hijos son índices: nada queda anidado."""

    token: str
    value: int
    operands: tuple[int, ...]
    span: range  # Las piezas que abarca, de su primer número al último.


def terms(tokens: Expression, strength: Precedence) -> list[Term]:
    """Los nodos en el orden en que se calculan; el último es la raíz."""
    # Se guardan todos los resultados intermedios.
    size = len(tokens) * (len("".join(tokens)) // 4 + 300)
    afford("Dibujar una línea tan larga", memory=size)
    found: list[Term] = []
    loose: list[int] = []
    for token in postfix(placed(tokens), strength):
        assert isinstance(token, Placed)
        if token in OPERATIONS:
            operands = loose.pop(-2), loose.pop()
            left, right = found[operands[0]], found[operands[1]]
            value = OPERATIONS[token](left.value, right.value)
            span = range(left.span.start, right.span.stop)
            found.append(Term(str(token), value, operands, span))
        else:
            span = range(token.at, token.at + 1)
            found.append(Term(str(token), int(token), (), span))
        loose.append(len(found) - 1)
    return found


def drawing(found: list[Term], current: int) -> tuple[Node, list[int]]:
    """El árbol calculado hasta `current` (−1: nada), y la ruta hasta él.

    Solo se construyen sus alrededores: Pyodide se cae al liberar miles de
    nodos anidados.
    """

    def build(at: int, parent: int, levels: int) -> Node:
        term = found[at]
        operands = term.operands if levels else ()
        children = [build(operand, at, levels - 1) for operand in operands]
        result = number_label(term.value, LONGEST_LABEL)
        node = Node(result, children, "soft")
        if at == current:
            return node._replace(role="active")
        if parent < current:
            return node._replace(role="empty", edge="muted")
        if parent == current:
            return node._replace(edge="active")
        if term.operands and at > current:
            sign, role = SIGNS[term.token], SIGN_ROLES[term.token]
            # Ocupa lo que su resultado, para que el árbol no se mueva.
            return node._replace(label=sign.center(len(result)), role=role)
        return node

    path = _ancestry(found, current)[-REACH:]
    turns = [found[a].operands.index(b) for a, b in pairwise(path)]
    return build(path[0], len(found), len(turns) + REACH), turns


def _ancestry(found: list[Term], target: int) -> list[int]:
    """Los nodos por los que se baja de la raíz a `target`."""
    path = [len(found) - 1]
    while path[-1] > target >= 0:
        left, right = found[path[-1]].operands
        path.append(left if target <= left else right)
    return path
