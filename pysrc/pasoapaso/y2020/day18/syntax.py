"""El árbol de una expresión, sacado del orden en que `postfix` la entrega."""

from collections.abc import Iterator
from typing import NamedTuple

from pasoapaso.limits import afford
from pasoapaso.scenes import Node, Role
from pasoapaso.spanish import number
from pasoapaso.y2020.day18.solution import (
    OPERATIONS,
    Expression,
    Precedence,
    postfix,
)

SIGN_ROLES: dict[str, Role] = {"+": "c1", "*": "c3"}
SIGNS = {"+": "+", "*": "×"}  # En un nodo, el asterisco apenas se ve.
LONGEST_LABEL = 7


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
    # Se guardan todos los resultados intermedios, y cada fotograma los recorre.
    size = len(tokens) * (len("".join(tokens)) // 4 + 1000)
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


def route(found: list[Term], target: int) -> list[int]:
    """Qué hijo hay que tomar en cada nivel para llegar a ese nodo."""
    turns, at = [], len(found) - 1
    while at > target >= 0:
        turns.append(int(target > found[at].operands[0]))
        at = found[at].operands[turns[-1]]
    return turns


def drawing(found: list[Term], current: int) -> Node:
    """El árbol con los nodos calculados hasta `current`; con −1, ninguno."""
    used = {at for term in found[: max(current, 0)] for at in term.operands}
    in_use = found[current].operands if current >= 0 else ()
    nodes: list[Node] = []
    for at, term in enumerate(found):
        result = _label(term.value)
        children = [nodes[operand] for operand in term.operands]
        node = Node(result, children, "soft", reserve=len(result))
        if at == current:
            node = node._replace(role="active")
        elif at in used:
            node = node._replace(role="empty", edge="muted")
        elif at in in_use:
            node = node._replace(edge="active")
        elif children and at > current:
            sign, role = SIGNS[term.token], SIGN_ROLES[term.token]
            node = node._replace(label=sign, role=role)
        nodes.append(node)
    return nodes[-1]


def _label(value: int) -> str:
    """El número o, si no cabe en un nodo, sus primeras cifras."""
    if value < 10**LONGEST_LABEL:
        return str(value)
    digits = [symbol for symbol in number(value) if symbol.isdigit()]
    return "".join(digits[:3]) + "…"
