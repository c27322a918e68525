"""The screen: planted pictures, short and long programs, and copied states."""

from random import Random

import pytest

from pasoapaso import InputError, generate, solve
from pasoapaso.catalog import find
from pasoapaso.review import review
from pasoapaso.scenes.staging import stage
from pasoapaso.y2022.day10 import program
from pasoapaso.y2022.day10.generate import WORDS, lettering, plant

PUZZLE = find(2022, 10)


@pytest.mark.parametrize("word", WORDS)
def test_the_planted_word_is_read(word):
    assert solve(2022, 10, 2, plant(Random(word), lettering(word))) == word


def test_one_stray_pixel_gives_the_picture_and_no_guess():
    pixels = lettering("RELOJERO")
    pixels = pixels[:84] + "#" + pixels[85:]
    picture = solve(2022, 10, 2, plant(Random(1), pixels))
    assert picture.split() == [pixels[at : at + 40] for at in range(0, 240, 40)]


def test_only_the_samples_reached_count_and_nothing_past_the_screen():
    assert solve(2022, 10, 1, "noop\n" * 19) == 0
    assert solve(2022, 10, 1, "noop\n" * 60) == 20 + 60
    text = generate(2022, 10)
    for part in 1, 2:
        longer = solve(2022, 10, part, text + "addx 7\n" * 40)
        assert longer == solve(2022, 10, part, text)


def test_a_cut_program_is_counted_in_cycles():
    text = "addx 1\n" * 100
    assert "200 ciclos" in review(PUZZLE, text).warnings[0]


@pytest.mark.parametrize("line", ["addx", "noop 3", "addx 1 2", "5"])
def test_loose_words_are_not_instructions(line):
    with pytest.raises(InputError, match="Línea 2"):
        solve(2022, 10, 1, f"noop\n{line}\nnoop")


def test_the_copied_states_hold_every_cycle_and_every_pixel():
    text = generate(2022, 10, size=50)
    code = program.parse(text)
    history = stage(PUZZLE, "part1", text, {})[-1].state().split("\n")[1:]
    assert history == [f"{n} {x}" for n, x in enumerate(program.run(code), 1)]
    screen = stage(PUZZLE, "part2", text, {})[-1].state()
    assert screen.partition("\n")[2] == program.part2(code)
