"""2022/03: planted letters are found, and an unkept promise is named."""

from random import Random
from string import ascii_letters

import pytest

from pasoapaso import InputError, NoSolution, generate, solve
from pasoapaso.catalog import find
from pasoapaso.scenes.staging import stage
from pasoapaso.y2022.day03 import program
from pasoapaso.y2022.day03.generate import plant

PUZZLE = find(2022, 3)
# Puts the day in every test id, for `make test DAY=...`.
pytestmark = pytest.mark.parametrize((), [pytest.param(id=PUZZLE.slug)])


def test_each_letter_is_found_where_it_was_planted():
    rng = Random(3)
    for badge in ascii_letters:
        rest = rng.sample(ascii_letters.replace(badge, ""), 51)
        pools = rest[:17], rest[17:34], rest[34:]
        text = "\n".join(plant(rng, badge, pool, 12) for pool in pools)
        worth = [
            ord(letter) - (96 if letter.islower() else 38)
            for letter in (badge, *rest[::17])
        ]
        assert solve(2022, 3, 1, text) == sum(worth[1:])
        assert solve(2022, 3, 2, text) == worth[0]


@pytest.mark.parametrize(
    "part, text, cause",
    [
        (1, "abac\naA", "mochila 2 .* no comparten ninguna"),
        (1, "abba", "comparten «a» y «b»"),
        (2, "aa\naa\nbb", "trío 1 .* no comparten ninguna"),
        (2, "aa\naa", "tríos con 2 mochilas"),
    ],
)
def test_without_one_common_letter_there_is_no_answer(part, text, cause):
    with pytest.raises(NoSolution, match=cause):
        solve(2022, 3, part, text)


def test_an_odd_sack_is_refused():
    with pytest.raises(InputError, match=r"Línea 2: .* 3 letras"):
        solve(2022, 3, 1, "aa\naba")


def test_the_state_lists_every_letter_so_far():
    sacks = generate(2022, 3, size=4).split()
    letters = [program.common(*program.halves(sack)) for sack in sacks]
    for frame in stage(PUZZLE, "part1", "\n".join(sacks), {}):
        rows = [row.split() for row in frame.state().split("\n")[1:]]
        assert [letter for letter, _ in rows] == letters[: frame.step]
        assert sum(int(value) for _, value in rows) == frame.stats["Suma"]
