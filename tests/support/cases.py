"""Every input with a known answer: ours, and those in PASOAPASO_INPUTS."""

import json
import os
from functools import cache
from pathlib import Path
from typing import NamedTuple

import pytest

from pasoapaso import NoSolution, generate, puzzles, solve

ROOT = Path(__file__).parents[2]
PUZZLES = puzzles()
BY_DAY = {(puzzle.year, puzzle.day): puzzle for puzzle in PUZZLES}


class Case(NamedTuple):
    puzzle: object
    name: str
    part: int
    text: str
    params: dict
    answer: str

    @property
    def is_long(self):
        """Whether it takes seconds whatever the input, as 2020/15 does."""
        return self.part in self.puzzle.long_parts and not self.params


def each_puzzle(test):
    ids = [puzzle.slug for puzzle in PUZZLES]
    return pytest.mark.parametrize("puzzle", PUZZLES, ids=ids)(test)


def each_case(cases):
    return pytest.mark.parametrize(
        "case",
        [
            pytest.param(
                case,
                id=f"{case.puzzle.slug}-{case.name}-part{case.part}",
                marks=[pytest.mark.slow] if case.is_long else [],
            )
            for case in cases
        ],
    )


def own_cases():
    for puzzle in PUZZLES:
        for name, example in (puzzle.examples | puzzle.pitfalls).items():
            for part, answer in (1, example.part1), (2, example.part2):
                if answer is not None:
                    params = puzzle.params_for(part, example.params)
                    yield Case(
                        puzzle, name, part, example.input, params, answer
                    )


def external_cases():
    if not (folder := os.environ.get("PASOAPASO_INPUTS")):
        return
    for row in json.loads(Path(folder, "answers.json").read_text()):
        puzzle = BY_DAY.get((row["year"], row["day"]))
        path = Path(folder, row["file"])
        for part in puzzle.parts if puzzle else ():
            if (answer := row.get(f"part{part}")) is not None:
                text = path.read_bytes().decode()
                params = row.get("params", {})
                yield Case(puzzle, path.stem, part, text, params, answer)


def quick_params(puzzle, part):
    """Parameters at which every approach of the day answers at once."""
    return puzzle.params_for(part, puzzle.oracle_params)


def outcome(puzzle, part, text, params):
    """The answer, written as the cases write it."""
    try:
        return str(solve(puzzle.year, puzzle.day, part, text, **params))
    except NoSolution:
        return "NoSolution"


def first_example(puzzle):
    return next(iter(puzzle.examples.values()))


def external_texts(puzzle, kind):
    """The day's `real` or `example` files, if PASOAPASO_INPUTS has them."""
    if not (folder := os.environ.get("PASOAPASO_INPUTS")):
        return []
    paths = sorted(Path(folder, puzzle.slug).glob(f"{kind}-*"))
    return [path.read_bytes().decode() for path in paths]


def whole_inputs(puzzle):
    """A generated input of real size, then the real ones."""
    return generated(puzzle), *external_texts(puzzle, "real")


def generated(puzzle, seed=1):
    """An input of real size. Some take long to make, so it is made once."""
    return _generated(puzzle.year, puzzle.day, seed)


_generated = cache(generate)


def full_size(puzzle):
    """A real input if there is one at hand, and otherwise one as large."""
    return (external_texts(puzzle, "real") or whole_inputs(puzzle))[0]
