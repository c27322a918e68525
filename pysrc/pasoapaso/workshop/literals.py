"""La entrada pegada en el código: dónde está, y cómo poner otra en su lugar."""

import ast
import re
from collections.abc import Iterator
from textwrap import dedent, indent
from typing import Any, NamedTuple

from pasoapaso import gate
from pasoapaso.catalog import Puzzle
from pasoapaso.errors import InputError
from pasoapaso.workshop.assertions import EXAMPLE, reads

# Lo que separa los elementos de una lista y, si son listas, los de estas.
FLAT = [("\n",), (",",), ("",), ("\n\n",)]
NESTED = [("\n", ""), ("\n", " "), ("\n", ",")]
# Tan corto, puede ser el ejemplo del enunciado aunque parezca de verdad.
SHORT = 100


class Literal(NamedTuple):
    """Un valor escrito en el código, visto como el texto de una entrada."""

    node: ast.expr
    value: Any
    separators: tuple[str, ...] = ()

    @property
    def text(self) -> str:
        """La entrada que representa."""
        return dedent(_joined(self.value, self.separators)).strip("\n")

    def holding(self, text: str) -> str:
        """El código de un valor como este, pero con esa otra entrada."""
        text = text.replace("\r\n", "\n").rstrip("\n")
        if not isinstance(self.value, str):
            return repr(_split(text, self.value, self.separators))
        body = self.value.lstrip("\n")
        above = self.value.removesuffix(body)
        margin = body.split("\n")[0].removesuffix(self.text.split("\n")[0])
        # Los espacios con que acaba la última línea son de la entrada.
        below = self.value.removeprefix(self.value.rstrip()).lstrip(" ")
        return repr(above + indent(text, margin) + below)


def pasted(puzzle: Puzzle, tree: ast.AST, theirs: str | None) -> list[Literal]:
    """Los valores que son la entrada del lector o, si no, una de verdad."""
    found = [(x, _clean(puzzle, x.text)) for x in _literals(tree)]
    wanted = _clean(puzzle, theirs or "")
    if not wanted or all(text != wanted for _, text in found):
        wanted = _likeliest(puzzle, tree, found)
    same = {x.node: x for x, text in found if text and text == wanted}
    return list(same.values())


def _likeliest(
    puzzle: Puzzle, tree: ast.AST, found: list[tuple[Literal, str]]
) -> str:
    least = SHORT if any(map(reads, ast.walk(tree))) else 0
    examples = {
        inner
        for node in ast.walk(tree)
        if EXAMPLE.search(_name(node))
        for inner in ast.walk(node)
    }
    texts = [
        text
        for literal, text in found
        if len(text) > (SHORT if literal.node in examples else least)
        if re.sub(r"\W", "", text) not in "0123456789"
        if puzzle.shape.fits(text)
    ]
    return texts[-1] if texts else ""


def _name(node: ast.AST) -> str:
    """El nombre que define una asignación o una función."""
    match node:
        case ast.Assign([ast.Name(name)]) | ast.AnnAssign(ast.Name(name)):
            return name
    return node.name if isinstance(node, ast.FunctionDef) else ""


def _literals(node: ast.AST) -> Iterator[Literal]:
    """Cada forma de leer cada valor, salvo los que hay en un `assert`."""
    if isinstance(node, ast.Assert | ast.JoinedStr | ast.pattern):
        return
    if isinstance(node, ast.Constant) and type(node.value) in (str, int):
        yield Literal(node, node.value)
    if isinstance(node, ast.List | ast.Tuple | ast.Set):
        try:
            value = ast.literal_eval(node)
        except (ValueError, TypeError):
            value = None
        for separators in _layouts(value):
            yield Literal(node, value, separators)
    for child in ast.iter_child_nodes(node):
        yield from _literals(child)


def _layouts(value: Any) -> list[tuple[str, ...]]:
    kinds = {type(item) for item in value or ()}
    if kinds in ({int}, {str}):
        return [*FLAT]
    is_table = kinds in ({list}, {tuple}) and all(map(_layouts, value))
    return [*NESTED] if is_table else []


def _joined(value: Any, separators: tuple[str, ...]) -> str:
    if not separators:
        return str(value)
    return separators[0].join(_joined(item, separators[1:]) for item in value)


def _split(text: str, model: Any, separators: tuple[str, ...]) -> Any:
    """El texto, repartido en un valor con los mismos tipos que `model`."""
    if not separators:
        return type(model)(text)
    pieces = text.split(separators[0]) if separators[0] else text
    first = next(iter(model))
    return type(model)(_split(p, first, separators[1:]) for p in pieces)


def _clean(puzzle: Puzzle, text: str) -> str:
    try:
        return gate.clean(text, keep=puzzle.keep).text
    except InputError:
        return ""
