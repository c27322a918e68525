"""Each day's program.py, run as a reader runs it: alone, in an empty folder."""

import ast
import subprocess
import sys
from statistics import median

import pytest

from pasoapaso import solve
from pasoapaso.cli import main
from support.cases import (
    PUZZLES,
    each_case,
    each_puzzle,
    external_cases,
    generated,
    own_cases,
)
from support.programs import printed, run, spelled

MEDIAN_LINES = 45


def real_inputs():
    found = {}
    for case in external_cases():
        if case.name.startswith("real"):
            key = f"{case.puzzle.slug}-{case.name}"
            *_, answers = found.setdefault(key, (case.puzzle, case.text, {}))
            answers[case.part] = case.answer
    return [pytest.param(*row, id=key) for key, row in found.items()]


def solved(puzzle, text):
    day = puzzle.year, puzzle.day
    return {part: solve(*day, part, text) for part in puzzle.parts}


@each_puzzle
def test_it_imports_only_the_standard_library(puzzle):
    for node in ast.walk(ast.parse(puzzle.program)):
        if isinstance(node, ast.Import | ast.ImportFrom):
            module = getattr(node, "module", node.names[0].name)
            assert module.split(".")[0] in sys.stdlib_module_names


def test_the_median_program_is_short():
    lengths = [sum(map(bool, p.program.split("\n"))) for p in PUZZLES]
    assert median(lengths) <= MEDIAN_LINES


@each_case([case for case in own_cases() if case.answer != "NoSolution"])
def test_it_gives_the_answers_of_our_examples_and_cards(case):
    program = case.puzzle.module("program")
    part = case.puzzle.part(case.part, "program")
    answer = part(program.parse(case.text.rstrip()), **case.params)
    assert spelled(answer) == case.answer


@pytest.mark.slow
@each_puzzle
def test_it_reads_entrada_txt_as_windows_saves_it(puzzle, tmp_path):
    text = generated(puzzle)
    saved = "\ufeff" + text.replace("\n", "\r\n") + "\r\n"
    output = run(tmp_path, puzzle.program, saved)
    assert output == printed(solved(puzzle, text))


@pytest.mark.slow
@pytest.mark.parametrize(("puzzle", "text", "answers"), real_inputs())
def test_it_answers_a_real_input(puzzle, text, answers, tmp_path):
    output = run(tmp_path, puzzle.program, text, "dia.txt")
    assert output.startswith(printed(answers))


def test_the_command_prints_it(tmp_path):
    command = [sys.executable, "-m", "pasoapaso", "2020", "11", "--programa"]
    package = {"PYTHONPATH": ":".join(sys.path), "PYTHONIOENCODING": "cp1252"}
    program = subprocess.check_output(command, env=package).decode()
    assert "rodean" in program and "quiénes" in program
    assert run(tmp_path, program, "LLL\nLLL\nLLL") == printed({1: 4, 2: 4})
    assert main(["2020", "11", "--programa", "--generar"]) == 2
