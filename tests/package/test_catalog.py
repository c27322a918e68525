"""What every day's folder must hold."""

import zlib

import pytest

from pasoapaso.gate import clean
from support.cases import (
    each_puzzle,
    first_example,
    generated,
    outcome,
    quick_params,
)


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
    for name, value in puzzle.official_params.items():
        assert puzzle.params[name].min <= value <= puzzle.params[name].max


@each_puzzle
def test_seeds_keep_their_meaning(puzzle):
    """Share links carry a seed, so a released generator must never change."""
    text = generated(puzzle, seed=1)
    assert f"{zlib.crc32(text.encode()):08x}" == puzzle.sizes.fingerprint
    assert text != generated(puzzle, seed=2)


@each_puzzle
@pytest.mark.parametrize("seed", [1, pytest.param(2, marks=pytest.mark.slow)])
def test_full_size_generated_inputs_are_like_real_ones(puzzle, seed):
    text = generated(puzzle, seed)
    assert puzzle.shape.fits(clean(text).text)
    for part in puzzle.parts:
        params = quick_params(puzzle, part) if puzzle.long_parts else {}
        assert outcome(puzzle, part, text, params) != "NoSolution"
