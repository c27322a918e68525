"""Every small bag, odd games and the copied state of 2023/02."""

from itertools import product
from math import prod
from random import Random

import pytest

from pasoapaso import InputError, generate, solve
from pasoapaso.catalog import find
from pasoapaso.scenes.staging import stage
from pasoapaso.y2023.day02 import program, solution
from pasoapaso.y2023.day02.generate import as_text, plant

PUZZLE = find(2023, 2)
# Puts the day in every test id, for `make test DAY=...`.
pytestmark = pytest.mark.parametrize((), [pytest.param(id=PUZZLE.slug)])


def test_the_power_is_that_of_the_best_bag_that_allows_the_game():
    for rng in map(Random, range(5)):
        text = as_text(rng, [plant(rng, (4, 4, 4), 2)])
        games, fast = program.parse(text), solution.parse(text.lower())
        powers = []
        for red, green, blue in product(range(5), repeat=3):
            allowed = program.part1(games, red, green, blue)
            assert (
                solution.part1(fast, red=red, green=green, blue=blue) == allowed
            )
            powers += [prod([red, green, blue])] * allowed
        assert solution.part2(fast) == min(powers)


def test_a_game_keeps_its_written_number_and_an_unseen_colour_is_zero():
    assert solve(2023, 2, 1, "Game 40: 3 red; 2 blue") == 40
    assert solve(2023, 2, 2, "Game 40: 3 red; 2 blue") == 0


@pytest.mark.parametrize(
    "line, cause",
    [
        ("Game 1: 2 red", "ya había"),
        ("Game 2: 2 red, 3 red", "dos veces"),
        ("Game 2: 2 red; 3 gre", "pone «3 gre»"),
        ("Game 2: 2 red;", "no pone nada"),
    ],
)
def test_an_odd_game_is_refused(line, cause):
    with pytest.raises(InputError, match=f"Línea 2.*{cause}"):
        solve(2023, 2, 1, f"Game 1: 1 blue\n{line}")


def test_the_copied_states_cover_every_game():
    text = generate(2023, 2, size=15)
    games = program.parse(text)
    possible, bags = (
        stage(PUZZLE, scene, text, {})[-1].state().split("\n")[1:]
        for scene in ("part1", "part2")
    )
    assert possible == [str(n) for n in games if program.part1({n: games[n]})]
    assert bags == [
        "{}: {red} {green} {blue}".format(n, **program.smallest_bag(games[n]))
        for n in games
    ]
