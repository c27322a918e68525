"""The HTML behind a day's directives. `BODY` stands for the indented text."""

from collections.abc import Callable
from importlib.resources import files
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from builder import excerpts, figures
from builder.cache import cached_text, day_digest, store_asset
from builder.inputs import params_of, source_of, text_of
from builder.paths import SITE
from pasoapaso import Puzzle
from pasoapaso.limits import MAX_CHARACTERS
from pasoapaso.runner import resolve
from pasoapaso.spanish import number

BODY = "<!--body-->"

_templates = Environment(
    loader=FileSystemLoader(
        [SITE / "overrides", str(files("material") / "templates")]
    ),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)


def render(name: str, /, **values: Any) -> str:
    """One of site/overrides/widgets, filled in."""
    template = _templates.get_template(f"widgets/{name}.html")
    return template.render(body=BODY, number=number, **values).strip()


def remembered(puzzle: Puzzle, what: str, make: Callable[[], str]) -> str:
    """What `make` returns, recomputed only when the day's code changes."""
    return cached_text(f"{day_digest(puzzle.year, puzzle.day)} {what}", make)


def solver(puzzle: Puzzle, _: list[str]) -> str:
    inputs = puzzle.examples | puzzle.pitfalls
    day = {
        "year": puzzle.year,
        "day": puzzle.day,
        "examples": {
            name: {"title": e.title, "text": e.input, "params": e.params or {}}
            for name, e in inputs.items()
        },
        "opening": next(iter(inputs)),
        "size": puzzle.sizes.real,
        "brushes": puzzle.brushes,
        "maxCharacters": MAX_CHARACTERS,
    }
    return render("solver", puzzle=puzzle, day=day)


def shown_input(puzzle: Puzzle, words: list[str]) -> str:
    return render("input", text=text_of(puzzle, *words))


def code(puzzle: Puzzle, symbols: list[str], earlier: list[str]) -> str:
    source = excerpts.excerpt(puzzle, symbols, earlier)
    return render("code", code=excerpts.highlighted(source))


def figure(puzzle: Puzzle, words: list[str]) -> str:
    data = figures.figure_data(puzzle, figures.parse_spec(puzzle, words))
    return render("figure", data=data)


def pitfall(puzzle: Puzzle, words: list[str]) -> str:
    (name,) = words
    example = puzzle.pitfalls[name]
    known = {1: example.part1, 2: example.part2}
    answers = {part: answer for part, answer in known.items() if answer}
    load = {"source": source_of(puzzle, name)}
    return render(
        "pitfall",
        puzzle=puzzle,
        card=name,
        example=example,
        answers=answers,
        load=load,
    )


def try_it(puzzle: Puzzle, words: list[str]) -> str:
    options = dict(word.split("=", 1) for word in words)
    name, part = options.pop("input"), int(options.pop("part"))
    params = params_of(puzzle, name, part)
    params |= {key: int(value) for key, value in options.items()}
    resolve(puzzle, part, params)
    load = {"source": source_of(puzzle, name), "part": part, "params": params}
    return render("try", load=load)


def compare(puzzle: Puzzle, _: list[str]) -> str:
    if not (puzzle.ladder and puzzle.approaches):
        raise LookupError(f"{puzzle.slug} has no [ladder] and [approaches]")
    return render("compare", puzzle=puzzle)


def listing(puzzle: Puzzle, _: list[str]) -> str:
    # The byte order mark tells browsers the encoding, which hosts may not.
    solution = excerpts.whole_solution(puzzle).encode("utf-8-sig")
    return render(
        "listing",
        code=excerpts.highlighted(puzzle.program),
        lines=sum(map(bool, puzzle.program.split("\n"))),
        program=store_asset(puzzle.program.encode(), ".py"),
        solution=store_asset(solution, ".txt"),
    )


def workshop(puzzle: Puzzle, _: list[str]) -> str:
    return render("workshop", puzzle=puzzle)


def to_workshop(_: Puzzle, __: list[str]) -> str:
    return render("to-workshop")


OF_A_DAY: dict[str, Callable[[Puzzle, list[str]], str]] = {
    "solver": solver,
    "input": shown_input,
    "figure": figure,
    "pitfall": pitfall,
    "try": try_it,
    "compare": compare,
    "listing": listing,
    "workshop": workshop,
    "to-workshop": to_workshop,
}
