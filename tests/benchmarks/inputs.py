"""What a day is measured on: real inputs if there are any, else generated."""

import json
import os
from pathlib import Path
from typing import NamedTuple

from pasoapaso import generate

FOLDER = os.environ.get("PASOAPASO_INPUTS")
SEEDS = 1, 2, 3


class Input(NamedTuple):
    name: str
    text: str
    answers: list[str] | None = None


def inputs(puzzle):
    real = list(_real(puzzle))[: len(SEEDS)] if FOLDER else []
    return real or [
        Input(f"seed {seed}", generate(puzzle.year, puzzle.day, seed))
        for seed in SEEDS
    ]


def _real(puzzle):
    for row in json.loads(Path(FOLDER, "answers.json").read_text()):
        path = Path(FOLDER, row["file"])
        answers = [row.get(f"part{part}") for part in puzzle.parts]
        if (
            (row["year"], row["day"]) == (puzzle.year, puzzle.day)
            and path.name.startswith("real-")
            and not row.get("params")
            and all(answers)
        ):
            yield Input(path.stem, path.read_text("utf-8"), answers)
