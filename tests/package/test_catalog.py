"""What every day's folder must hold."""

import zlib

from pasoapaso import generate
from pasoapaso.recognition import has_real_shape, other_day
from support.cases import (
    PUZZLES,
    each_case,
    each_puzzle,
    external_cases,
    first_example,
    outcome,
    quick_params,
)

REAL = [c for c in external_cases() if "real" in c.name and c.part == 1]


@each_puzzle
def test_the_opening_example_answers_every_part(puzzle):
    example = first_example(puzzle)
    answers = [example.part1, example.part2][: len(puzzle.parts)]
    assert not {None, "NoSolution"} & set(answers)


@each_puzzle
def test_every_example_and_pitfall_has_an_answer(puzzle):
    assert puzzle.pitfalls
    assert not puzzle.examples.keys() & puzzle.pitfalls.keys()
    for name, example in (puzzle.examples | puzzle.pitfalls).items():
        assert example.part1 or example.part2, name


@each_puzzle
def test_parameters_are_declared_and_admit_their_defaults(puzzle):
    used = set()
    for part in puzzle.parts:
        for name, value in puzzle.defaults(part).items():
            assert puzzle.params[name].min <= value <= puzzle.params[name].max
            used.add(name)
    assert used == set(puzzle.params)


@each_puzzle
def test_seeds_keep_their_meaning(puzzle):
    """Share links carry a seed, so a released generator must never change."""
    text = generate(puzzle.year, puzzle.day, seed=1)
    assert f"{zlib.crc32(text.encode()):08x}" == puzzle.sizes.fingerprint
    assert text != generate(puzzle.year, puzzle.day, seed=2)


@each_puzzle
def test_full_size_generated_inputs_are_like_real_ones(puzzle):
    for seed in 1, 2:
        text = generate(puzzle.year, puzzle.day, seed)
        assert has_real_shape(puzzle, text)
        for part in puzzle.parts:
            params = quick_params(puzzle, part) if puzzle.long_parts else {}
            assert outcome(puzzle, part, text, params) != "NoSolution"


def assert_recognized(puzzle, text):
    assert other_day(puzzle, text) is None
    elsewhere = PUZZLES[PUZZLES.index(puzzle) - 1]
    if elsewhere is not puzzle:
        assert other_day(elsewhere, text) is puzzle


@each_puzzle
def test_a_generated_input_is_recognized_on_another_day(puzzle):
    assert_recognized(puzzle, generate(puzzle.year, puzzle.day))


@each_case(REAL)
def test_a_real_input_is_recognized_on_another_day(case):
    assert_recognized(case.puzzle, case.text)


@each_puzzle
def test_own_examples_are_not_taken_for_another_day(puzzle):
    for name, example in (puzzle.examples | puzzle.pitfalls).items():
        assert other_day(puzzle, example.input) is None, name
