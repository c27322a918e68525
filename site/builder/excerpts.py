"""Code for the articles, pulled from the package by symbol name."""

import ast
from pathlib import Path
from textwrap import dedent

from pygments import highlight
from pygments.formatters.html import HtmlFormatter
from pygments.lexers.python import PythonLexer

from builder.paths import PACKAGE
from pasoapaso import Puzzle


def excerpt(puzzle: Puzzle, symbols: list[str]) -> str:
    """The symbols' source. Runs of one-line ones stay together."""
    text = previous = ""
    for symbol in symbols:
        source = symbol_source(puzzle, symbol)
        is_long = any("\n" in piece for piece in (previous, source))
        text += ("\n\n" if is_long else "\n") + source
        previous = source
    return text.strip("\n")


def whole_solution(puzzle: Puzzle) -> dict[str, str]:
    """The source of solution.py, and of each module of the day it imports."""
    package = puzzle.module("solution").__package__
    found: dict[str, str] = {}
    pending = ["solution"]
    while pending:
        name = pending.pop(0)
        found[name] = found.get(name) or symbol_source(puzzle, name)
        for node in ast.parse(found[name]).body:
            if isinstance(node, ast.ImportFrom):
                paths = (f"{node.module}.{alias.name}" for alias in node.names)
                own = (p for p in paths if p.startswith(f"{package}."))
                names = [path.split(".")[3] for path in own]
                pending += [each for each in names if each not in found]
    return found


def symbol_source(puzzle: Puzzle, symbol: str) -> str:
    """One definition, with its decorators and the comments just above it."""
    path, names = locate(puzzle, symbol)
    source = path.read_text("utf-8")
    if not names:
        return source
    body = ast.parse(source).body
    for name in names:
        node = next((each for each in body if name in _defined(each)), None)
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
    for folder in PACKAGE / f"y{puzzle.year}" / f"day{puzzle.day:02}", PACKAGE:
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


def _defined(node: ast.stmt) -> set[str]:
    match node:
        case ast.FunctionDef(name=name) | ast.ClassDef(name=name):
            return {name}
        case ast.Assign(targets=[target, *_]) | ast.AnnAssign(target=target):
            return {n.id for n in ast.walk(target) if isinstance(n, ast.Name)}
    return set()
