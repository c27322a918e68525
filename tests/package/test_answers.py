"""Every day gives the known answers, and its approaches agree."""

import copy
import re
import signal
from contextlib import contextmanager, suppress
from importlib.util import find_spec

import pytest

from pasoapaso import InputError, NoSolution, caveats, generate
from pasoapaso.errors import TooLarge
from pasoapaso.race import model_for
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
from support.programs import spelled

REFUSED = "refused"
FAILURES = REFUSED, "NoSolution", "InputError"
# What only the gate would tidy, and numbers that would exhaust the memory.
UNTIDY = re.compile(r"\A\s| \n|\n\n\n|9{12}")
# Their whole inputs have spaces at the ends of a line.
PADDED = {"2022/05", "2022/22", "2025/06"}


@each_case([*own_cases(), *external_cases()])
def test_known_answer(case):
    assert (
        outcome(case.puzzle, case.part, case.text, case.params) == case.answer
    )


@contextmanager
def processor_cap(seconds):
    def expire(*_):
        raise TimeoutError

    signal.signal(signal.SIGVTALRM, expire)
    signal.setitimer(signal.ITIMER_VIRTUAL, seconds)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)


def approaches(puzzle):
    naive = find_spec(f"{puzzle.module('solution').__package__}.naive")
    names = {"solution", "program", *puzzle.approaches}
    return names | {"naive"} if naive else names


def result(puzzle, approach, part, text):
    params = resolve(puzzle, part, quick_params(puzzle, part))
    try:
        model = model_for(puzzle, approach, text)
        answer = puzzle.part(part, approach)(model, **params)
        return spelled(answer) if approach == "program" else str(answer)
    except NoSolution:
        return "NoSolution"
    except TooLarge:
        return REFUSED
    except InputError:
        return "InputError"


def trusts_its_input(puzzle, approach):
    parse = getattr(puzzle.module(approach), "parse", None)
    return parse is puzzle.module("program").parse


def second_opinion(puzzle, approach, part, text, ours):
    """One that trusts its input may crash or hang on a mutant, but not lie."""
    if not trusts_its_input(puzzle, approach):
        return result(puzzle, approach, part, text)
    is_tidy = puzzle.slug in PADDED or not UNTIDY.search(text)
    if ours not in FAILURES and is_tidy:
        with suppress(Exception), processor_cap(1):
            return result(puzzle, approach, part, text)
    return REFUSED


@each_puzzle
def test_approaches_agree_on_generated_inputs(puzzle):
    sizes = puzzle.sizes
    for seed, size in enumerate([sizes.min, *[sizes.small] * 4]):
        text = generate(puzzle.year, puzzle.day, seed, size)
        for part in puzzle.parts:
            found = {
                a: result(puzzle, a, part, text) for a in approaches(puzzle)
            }
            assert len(set(found.values())) == 1, (seed, size, part, found)
            assert found["solution"] not in FAILURES


@each_puzzle
@pytest.mark.parametrize("count", [8, pytest.param(40, marks=pytest.mark.slow)])
def test_approaches_agree_on_mutated_inputs(puzzle, count):
    others = approaches(puzzle) - {"solution"}
    if "naive" in others:  # Kept as the oracle, where the program cannot be.
        others.remove("program")
    compared = 0
    for text in valid_mutants(puzzle, count):
        for part in puzzle.parts:
            with caveats.collecting() as doubts:
                ours = result(puzzle, "solution", part, text)
            for approach in () if doubts or ours == REFUSED else others:
                theirs = second_opinion(puzzle, approach, part, text, ours)
                assert theirs in (ours, REFUSED), (text, part, approach)
                compared += theirs == ours
    assert compared


@each_puzzle
def test_parts_leave_the_model_alone_and_print_nothing(puzzle, capsys):
    model = read(puzzle, first_example(puzzle).input)
    untouched = copy.deepcopy(model)
    for part in puzzle.parts:
        with suppress(NoSolution, InputError):
            puzzle.part(part)(model, **quick_params(puzzle, part))
    assert model == untouched
    assert capsys.readouterr() == ("", "")
