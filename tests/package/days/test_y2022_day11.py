"""Cycles and moduli against plain play, refusals and the state of 2022/11."""

from random import Random

import pytest

from pasoapaso import InputError, solve
from pasoapaso.catalog import find
from pasoapaso.scenes.staging import stage
from pasoapaso.y2022.day11 import program
from pasoapaso.y2022.day11.generate import as_text
from pasoapaso.y2022.day11.model import Monkey

PUZZLE = find(2022, 11)
# Puts the day in every test id, for `make test DAY=...`.
pytestmark = pytest.mark.parametrize((), [pytest.param(id=PUZZLE.slug)])
JUNGLE = PUZZLE.examples["selva"].input


def wild(rng):
    """Shared factors, several squares, `old + old` and empty hands."""
    size = rng.randint(2, 4)
    return as_text(
        [
            Monkey(
                rng.choices(range(100), k=rng.randint(at == 0, 2)),
                rng.choice("+**"),
                rng.choice([None, 0, 1, 7, 19]),
                rng.randint(1, 12),
                *rng.choices([to for to in range(size) if to != at], k=2),
            )
            for at in range(size)
        ]
    )


def test_any_troop_agrees_with_numbers_that_are_never_reduced():
    rng = Random(11)
    for _ in range(150):
        troop, rounds = program.parse(text := wild(rng)), rng.randint(1, 4)
        assert solve(2022, 11, 1, text, rounds=rounds) == program.part1(
            troop, rounds
        )
        assert solve(2022, 11, 2, text, rounds=rounds) == program.play(
            troop, rounds, int
        )
        assert solve(2022, 11, 2, text, rounds=47) == program.part2(troop, 47)


def test_two_squaring_monkeys_get_through_the_first_part():
    text = as_text([Monkey([97], "*", None, 5, to, to) for to in (1, 0)])
    last = stage(PUZZLE, "part1", text, {})[-1]
    assert last.answer == 39 * 40 and last.state is None


@pytest.mark.parametrize(
    "old, new, cause",
    [
        ("Monkey 1:", "Monkey 2:", "Línea 8: .*toca el 1"),
        ("monkey 2", "monkey 0", "Línea 5: .*a sí mismo"),
        ("monkey 2", "monkey 4", "Línea 5: .*ningún mono 4"),
        ("by 5", "by 0", "Línea 4.*el mínimo es 1"),
        ("old * 3", "old / 3", "Línea 3: esperaba"),
        ("56, 72", "56, x", "Línea 2.*«x»"),
        ("1\n\nMonkey 1", "1\nMonkey 1", "Línea 7: .*falta una en blanco"),
        ("\n    If false: throw to monkey 1", "", "tiene 5 líneas"),
    ],
)
def test_a_broken_monkey_is_pointed_at(old, new, cause):
    with pytest.raises(InputError, match=cause):
        solve(2022, 11, 1, JUNGLE.replace(old, new, 1))


def test_the_copied_states_are_those_worked_out_on_paper():
    turn = stage(PUZZLE, "part1", JUNGLE, {})[1].state().split("\n")
    assert turn[1:] == [
        "0 (2):",
        "1 (0): 65, 56, 72",
        "2 (0): 87",
        "3 (0): 68, 57",
    ]
    lap = stage(PUZZLE, "part2", JUNGLE, {})[1].state().split("\n")
    assert lap[1:] == [
        "0 (2): 8, 67, 72, 170",
        "1 (3):",
        "2 (1): 13, 61",
        "3 (3):",
    ]


def test_every_drawn_round_has_the_counts_of_plain_play():
    troop = program.parse(JUNGLE)
    for frame in stage(PUZZLE, "part2", JUNGLE, {"rounds": 150}):
        *_, second, first = sorted(list(frame.stats.values())[1:])
        assert first * second == program.part2(troop, frame.step)
