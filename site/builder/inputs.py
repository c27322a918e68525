"""The inputs that an article can name: its examples, and generated ones."""

from functools import cache
from typing import Any

from pasoapaso import Puzzle, generate

GENERATED = "generated"


def source_of(puzzle: Puzzle, name: str) -> dict[str, Any]:
    """How the page asks for the input: by name, or by seed and size."""
    kind, _, size = name.partition(":")
    if kind == GENERATED:
        return {"kind": kind, "seed": 1, "size": int(size or puzzle.sizes.real)}
    if name not in puzzle.examples | puzzle.pitfalls:
        raise LookupError(f"{puzzle.slug} has no input named {name!r}")
    return {"kind": "example", "name": name}


def text_of(puzzle: Puzzle, name: str) -> str:
    """The input's text."""
    source = source_of(puzzle, name)
    if source["kind"] == GENERATED:
        return _generated(puzzle.year, puzzle.day, source["size"])
    return (puzzle.examples | puzzle.pitfalls)[name].input


def params_of(puzzle: Puzzle, name: str, part: int | None) -> dict[str, int]:
    """The parameters that the input brings with it for that part."""
    example = (puzzle.examples | puzzle.pitfalls).get(name)
    return puzzle.params_for(part, example.params) if example and part else {}


@cache
def _generated(year: int, day: int, size: int) -> str:
    return generate(year, day, seed=1, size=size)
