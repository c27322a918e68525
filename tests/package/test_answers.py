"""Every day gives the known answers, and its approaches agree."""

import copy
from contextlib import suppress

import pytest

from pasoapaso import InputError, NoSolution, generate
from pasoapaso.errors import TooLarge
from pasoapaso.runner import read, resolve
from support.cases import (
    each_case,
    each_puzzle,
    external_cases,
    first_example,
    outcome,
    own_cases,
    quick_params,
)
from support.mutations import valid_mutants

REFUSED = "refused"


@each_case([*own_cases(), *external_cases()])
def test_known_answer(case):
    assert (
        outcome(case.puzzle, case.part, case.text, case.params) == case.answer
    )


def result(puzzle, module, part, model):
    params = resolve(puzzle, part, quick_params(puzzle, part))
    try:
        return str(puzzle.part(part, module)(model, **params))
    except NoSolution:
        return "NoSolution"
    except TooLarge:
        return REFUSED
    except InputError:
        return "InputError"


def results(puzzle, part, model):
    modules = {"solution", "naive", *puzzle.approaches}
    return {module: result(puzzle, module, part, model) for module in modules}


@each_puzzle
def test_approaches_agree_on_generated_inputs(puzzle):
    sizes = puzzle.sizes
    for seed, size in enumerate([sizes.min, *[sizes.small] * 4]):
        model = read(puzzle, generate(puzzle.year, puzzle.day, seed, size))
        for part in puzzle.parts:
            found = results(puzzle, part, model)
            assert len(set(found.values())) == 1, (seed, size, part, found)
            assert found["solution"] not in {
                REFUSED,
                "NoSolution",
                "InputError",
            }


@each_puzzle
@pytest.mark.parametrize("count", [8, pytest.param(40, marks=pytest.mark.slow)])
def test_approaches_agree_on_mutated_inputs(puzzle, count):
    for text in valid_mutants(puzzle, count):
        model = read(puzzle, text)
        for part in puzzle.parts:
            found = results(puzzle, part, model)
            answers = set(found.values()) - {REFUSED}
            assert len(answers) <= 1, (text, part, found)


@each_puzzle
def test_parts_leave_the_model_alone_and_print_nothing(puzzle, capsys):
    model = read(puzzle, first_example(puzzle).input)
    untouched = copy.deepcopy(model)
    for part in puzzle.parts:
        with suppress(NoSolution, InputError):
            puzzle.part(part)(model, **quick_params(puzzle, part))
    assert model == untouched
    assert capsys.readouterr() == ("", "")
