"""The package in real Pyodide: 32 bits, a shallow stack, another set order."""

import json
import subprocess
from pathlib import Path

import pytest

from builder.runtime import Runtime, pyodide_command
from support.cases import (
    PUZZLES,
    each_case,
    each_puzzle,
    external_cases,
    first_example,
    own_cases,
)

REAL = [case for case in external_cases() if case.name == "real-1"]


@pytest.fixture(scope="module")
def ask():
    """Puts a request to one Pyodide, which is replaced if it dies."""
    files = Runtime(PUZZLES).paths
    names = ["stdlib", "core", *(puzzle.slug for puzzle in PUZZLES)]
    script = Path(__file__).with_name("in_pyodide.py")
    command = pyodide_command(
        script, *(files[name].resolve() for name in names)
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    started = []

    def answer(puzzle, action, **fields):
        if not started or started[-1].poll() is not None:
            started.append(subprocess.Popen(command, **pipes))
        request = {"year": puzzle.year, "day": puzzle.day, "action": action}
        print(json.dumps(request | fields), file=started[-1].stdin, flush=True)
        return json.loads(started[-1].stdout.readline())

    yield answer
    for process in started:
        process.kill()
        process.wait()


@each_puzzle
@pytest.mark.slow
def test_a_seed_means_the_same_as_natively(ask, puzzle):
    checksum = ask(puzzle, "generate", seed=1, size=None)
    assert checksum == puzzle.sizes.fingerprint


@each_puzzle
def test_the_opening_example_is_answered(ask, puzzle):
    example = first_example(puzzle)
    params = puzzle.params_for(1, example.params)
    answer = ask(puzzle, "solve", part=1, text=example.input, params=params)
    assert answer == example.part1


@pytest.mark.slow
@each_case([*own_cases(), *REAL])
def test_answer_and_scene(ask, case):
    puzzle, _, part, text, params, answer = case
    assert ask(puzzle, "solve", part=part, text=text, params=params) == answer
    if answer != "NoSolution":
        frames = ask(
            puzzle, "scene", scene=f"part{part}", text=text, params=params
        )
        assert frames > 0
