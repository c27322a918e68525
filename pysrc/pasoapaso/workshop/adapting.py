"""Un código fuente, tal como viene, convertido en un programa que probar."""

import ast
import warnings
from collections.abc import Mapping
from typing import NamedTuple

from pasoapaso.catalog import Puzzle
from pasoapaso.workshop import assertions, literals
from pasoapaso.workshop.runs import Program, Python, Run


class Adapted(NamedTuple):
    """El programa, y la entrada con la que hay que probarlo."""

    program: Program
    text: str | None  # La del lector o, si no la da, la pegada en el código.
    line: int | None = None  # Dónde está pegada.


def adapt(
    puzzle: Puzzle, source: str, python: Python, text: str | None = None
) -> Adapted:
    """Lo que hace `source` con cualquier entrada. `text` es la del lector."""
    source = source.removeprefix("\N{BYTE ORDER MARK}")
    source = source.replace("\r\n", "\n").replace("\r", "\n")
    try:
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse(source)
        pasted = literals.pasted(puzzle, tree, text)
        stale = assertions.stale(tree, [literal.node for literal in pasted])
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        # Al ejecutarlo saldrá el error, con su línea.
        return Adapted(python(source), text)
    muted: dict[ast.expr, str] = {check.test: "True" for check in stale}
    if not pasted:
        return Adapted(python(_replaced(source, muted)), text)

    def program(given: str, seconds: float) -> Run:
        swaps = {literal.node: literal.holding(given) for literal in pasted}
        return python(_replaced(source, muted | swaps))(given, seconds)

    return Adapted(program, text or pasted[0].text, pasted[0].node.lineno)


def _replaced(source: str, changes: Mapping[ast.expr, str]) -> str:
    """El código con esas expresiones cambiadas, y cada línea en su número."""
    # `ast` cuenta las columnas en bytes.
    lines = source.encode().split(b"\n")
    for node in sorted(changes, key=lambda n: (n.lineno, n.col_offset))[::-1]:
        first, last = node.lineno - 1, (node.end_lineno or 0) - 1
        code = f"({changes[node]}" + "\n" * (last - first) + ")"
        before = lines[first][: node.col_offset]
        after = lines[last][node.end_col_offset :]
        lines[first : last + 1] = (before + code.encode() + after).split(b"\n")
    return b"\n".join(lines).decode()
