"""The values that prose quotes between double braces."""

from typing import Any

from builder.inputs import params_of, text_of
from pasoapaso import Puzzle, solve
from pasoapaso.runner import read
from pasoapaso.scenes.staging import PART_SCENES, stage
from pasoapaso.spanish import decimal, number


def quote(puzzle: Puzzle, expression: str) -> str:
    """The expression's value, written for the reader."""

    def text(name: str) -> str:
        return text_of(puzzle, name)

    def answer(part: int, name: str, **params: int) -> int | str:
        params = params_of(puzzle, name, part) | params
        return solve(puzzle.year, puzzle.day, part, text(name), **params)

    def stat(
        scene: str, name: str, column: str, step: int = -1, **params: int
    ) -> int | str:
        params = params_of(puzzle, name, PART_SCENES.get(scene)) | params
        frame = stage(puzzle, scene, text(name), params)[step]
        return (frame.stats or {})[column]

    names: dict[str, Any] = {
        "answer": answer,
        "stat": stat,
        "text": text,
        "model": lambda name: read(puzzle, text(name)),
        "decimal": decimal,
    }
    for module in "program", "solution", "naive":
        if f"{module}." in expression:
            names[module] = puzzle.module(module)
    # Articles are source code of this repository, like the package they call.
    value = eval(f"({expression})", names)
    if isinstance(value, float):
        return decimal(value)
    return number(value) if isinstance(value, int) else str(value)
