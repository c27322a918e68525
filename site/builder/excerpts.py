"""Code for the articles, pulled from the package by symbol name."""

import ast
from functools import cache
from itertools import groupby
from operator import itemgetter
from pathlib import Path
from symtable import symtable
from textwrap import dedent

from pygments import highlight
from pygments.formatters.html import HtmlFormatter
from pygments.lexers.python import PythonLexer

from builder.imports import day_folder, reached
from builder.paths import PACKAGE
from pasoapaso import Puzzle

PROGRAM = "program."
Import = tuple[str, str]  # The module after `from`, if any, and the name.


def excerpt(puzzle: Puzzle, symbols: list[str], earlier: list[str]) -> str:
    """The symbols' source, under the imports that `earlier` ones did not need.

    Runs of one-line symbols stay together.
    """
    if symbols[0].startswith(
        PROGRAM
    ):  # Its excerpts must add up by themselves.
        earlier = [symbol for symbol in earlier if symbol.startswith(PROGRAM)]
    imports = standard_imports(puzzle, symbols)
    text = _import_lines(imports - standard_imports(puzzle, earlier))
    previous = "\n"
    for symbol in symbols:
        source = symbol_source(puzzle, symbol)
        is_long = any("\n" in piece for piece in (previous, source))
        text += ("\n\n" if is_long else "\n") + source
        previous = source
    return text.strip("\n")


def standard_imports(puzzle: Puzzle, symbols: list[str]) -> set[Import]:
    """What those symbols take from the standard library."""
    found = set()
    for symbol in symbols:
        used = globals_used(puzzle, symbol)
        for node in parsed(locate(puzzle, symbol)[0]).body:
            if isinstance(node, ast.Import | ast.ImportFrom):
                module = getattr(node, "module", "")
                found |= {
                    (module, ast.unparse(alias))
                    for alias in node.names
                    if (alias.asname or alias.name) in used
                    and not (module or alias.name).startswith("pasoapaso")
                }
    return found


def globals_used(puzzle: Puzzle, symbol: str) -> set[str]:
    """The names that a symbol takes from outside itself, built-ins included."""
    scopes = [symtable(symbol_source(puzzle, symbol), symbol, "exec")]
    for scope in scopes:
        scopes += scope.get_children()
    names = [name for scope in scopes for name in scope.get_symbols()]
    bound = {s.get_name() for s in scopes[0].get_symbols() if s.is_local()}
    return {name.get_name() for name in names if name.is_global()} - bound


def _import_lines(imports: set[Import]) -> str:
    lines = []
    for module, group in groupby(sorted(imports), itemgetter(0)):
        names = [name for _, name in group]
        if module:
            lines.append(f"from {module} import {', '.join(names)}")
        else:
            lines += [f"import {name}" for name in names]
    return "\n".join(lines)


def whole_solution(puzzle: Puzzle) -> str:
    """solution.py and all that it imports of ours, file after file."""
    start = day_folder(puzzle.year, puzzle.day) / "solution.py"
    return "\n\n".join(
        f"# ===== {path.relative_to(PACKAGE.parent).as_posix()} =====\n\n"
        + path.read_text("utf-8")
        for path in reached([start])
    )


@cache
def parsed(path: Path) -> ast.Module:
    return ast.parse(path.read_text("utf-8"))


def symbol_source(puzzle: Puzzle, symbol: str) -> str:
    """One definition, with its decorators and the comments just above it."""
    path, names = locate(puzzle, symbol)
    source = path.read_text("utf-8")
    if not names:
        return source
    body = parsed(path).body
    for name in names:
        node = next((each for each in body if name in defined(each)), None)
        if node is None:
            raise LookupError(f"{symbol}: {path.name} does not define {name}")
        body = getattr(node, "body", [])
    assert node
    lines = source.split("\n")
    heads = [node, *getattr(node, "decorator_list", [])]
    start = min(head.lineno for head in heads) - 1
    while start and lines[start - 1].lstrip().startswith("#"):
        start -= 1
    return dedent("\n".join(lines[start : node.end_lineno]))


def locate(puzzle: Puzzle, symbol: str) -> tuple[Path, list[str]]:
    """The file that a dotted name starts with, and the names that follow."""
    parts = symbol.split(".")
    for folder in day_folder(puzzle.year, puzzle.day), PACKAGE, PACKAGE.parent:
        for length in range(1, len(parts) + 1):
            path = folder.joinpath(*parts[:length]).with_suffix(".py")
            if path.exists():
                return path, parts[length:]
    raise LookupError(f"{symbol}: no such module in {puzzle.slug}")


def highlighted(code: str) -> str:
    """The code as HTML. Each line knows its indent, to wrap under it."""
    html = highlight(code, PythonLexer(), HtmlFormatter(nowrap=True))
    lines = zip(code.strip("\n").split("\n"), html.splitlines(), strict=True)
    return "".join(
        f'<span class="line" style="--indent:{len(line) - len(line.lstrip())}">'
        f"{spans}\n</span>"
        for line, spans in lines
    )


def defined(node: ast.stmt) -> set[str]:
    """The symbols that a statement goes by. A script's `if` is `__main__`."""
    match node:
        case ast.If(test=ast.Compare(left=ast.Name(id="__name__"))):
            return {"__main__"}
        case ast.FunctionDef(name=name) | ast.ClassDef(name=name):
            return {name}
        case ast.Assign(targets=[target, *_]) | ast.AnnAssign(target=target):
            return {n.id for n in ast.walk(target) if isinstance(n, ast.Name)}
    return set()
