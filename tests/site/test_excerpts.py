"""What articles print: code that the reader can follow, and can run."""

import ast
import builtins
import re

import pytest

from builder import excerpts
from builder.paths import DOCS
from pasoapaso import generate, solve
from pasoapaso.catalog import find
from support.cases import each_puzzle
from support.programs import printed, run

TOKEN = re.compile(
    r"^ *::: (from|code) (.+)$|(?<!`)`([^`]+)`(?!`)", re.MULTILINE
)
PLUMBING = re.compile(r"\b(afford\w*|progress)\b")
PAGES = sorted([*DOCS.glob("20*/[0-9]*.md"), *DOCS.glob("tecnicas/*.md")])


def each_excerpt(path):
    """Its day, symbols and code, and the names met in prose or code so far."""
    is_day = path.stem.isdigit()
    puzzle = find(int(path.parent.name), int(path.stem)) if is_day else None
    earlier, met = [], {*dir(builtins)}
    for directive, words, prose in TOKEN.findall(path.read_text("utf-8")):
        met.update(re.findall(r"\w+", prose))
        if directive == "from":
            puzzle, earlier = find(*map(int, words.split("/"))), []
        elif directive:
            symbols = words.split()
            code = excerpts.excerpt(puzzle, symbols, earlier)
            met.update(re.findall(r"\w+", words))
            for _, name in excerpts.standard_imports(puzzle, symbols):
                met.add(name.split()[-1])
            met.update(*map(excerpts.defined, ast.parse(code).body))
            yield puzzle, symbols, code, met
            earlier += symbols


@pytest.mark.parametrize(
    "path", PAGES, ids=lambda path: f"{path.parent.name}/{path.stem}"
)
def test_no_excerpt_shows_plumbing_or_an_unmet_name(path):
    faults = {}
    for puzzle, symbols, code, met in each_excerpt(path):
        used = set().union(*(excerpts.globals_used(puzzle, s) for s in symbols))
        if strangers := used - met | set(PLUMBING.findall(code)):
            faults[" ".join(symbols)] = strangers
    assert not faults


@each_puzzle
@pytest.mark.slow
def test_an_articles_excerpts_add_up_to_its_program(puzzle, tmp_path):
    shown = [
        (symbols, code)
        for _, symbols, code, _ in each_excerpt(DOCS / f"{puzzle.slug}.md")
        if symbols[0].startswith(excerpts.PROGRAM)
    ]
    symbols = [symbol for group, _ in shown for symbol in group]
    assert all(symbol.startswith(excerpts.PROGRAM) for symbol in symbols)
    assert symbols[-1] == "program.__main__"
    program = "\n\n".join(code for _, code in shown)
    _, _, body = puzzle.program.partition('"""\n\n')
    lines = {line for line in body.split("\n") if "import " not in line}
    assert not lines - set(program.split("\n"))
    if puzzle.long_parts:
        exec(program, {"__name__": "excerpts"})
        return
    # Parameters aside, a small input is one that the program can answer.
    size = None if puzzle.oracle_params else puzzle.sizes.small
    text = generate(puzzle.year, puzzle.day, size=size)
    day = puzzle.year, puzzle.day
    answers = {part: solve(*day, part, text) for part in puzzle.parts}
    assert run(tmp_path, program, text) == printed(answers)
