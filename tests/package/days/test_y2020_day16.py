"""Zeros, ambiguity and broken notes of 2020/16, and the shared elimination."""

from itertools import permutations, product
from math import prod
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pasoapaso import InputError, NoSolution, generate, solve
from pasoapaso.catalog import find
from pasoapaso.elimination import certainties, eliminate
from pasoapaso.runner import read
from pasoapaso.scenes.staging import stage
from pasoapaso.y2020.day16 import solution

PUZZLE = find(2020, 16)
# Puts the day in every test id, for `make test DAY=...`.
pytestmark = pytest.mark.parametrize((), [pytest.param(id=PUZZLE.slug)])
PLATFORM = PUZZLE.examples["anden"].input


def notes(rules, ours, *nearby):
    tickets = "\n".join(nearby)
    return f"{rules}\n\nyour ticket:\n{ours}\n\nnearby tickets:\n{tickets}"


@given(st.lists(st.sets(st.integers(0, 5), max_size=4), max_size=5))
def test_certainties_are_what_every_assignment_shares(options):
    candidates = dict(enumerate(options))
    every = [
        set(enumerate(choice))
        for choice in product(*options)
        if len(set(choice)) == len(choice)
    ]
    shared = dict(set.intersection(*every)) if every else None
    assert certainties(candidates) == shared
    if len(every) == 1:
        assert dict(eliminate(candidates)) == shared


def test_a_ticket_whose_only_bad_value_is_zero_is_dropped():
    text = PLATFORM + "0,7,7,7"
    for part in 1, 2:
        assert solve(2020, 16, part, text) == solve(2020, 16, part, PLATFORM)


@pytest.mark.parametrize(
    "rules, nearby, cause",
    [
        ("departure a: 1-9\nb: 1-9", "1,2", "más de una columna"),
        ("departure a: 1-9\nb: 1-9", "1,20", "más de una columna"),
        ("departure a: 1-3\nb: 5-9", "1,2", "No hay forma"),
        ("a: 1-3\nb: 5-9", "1,6", "Ningún campo"),
    ],
)
def test_part_two_never_guesses(rules, nearby, cause):
    with pytest.raises(NoSolution, match=cause):
        solve(2020, 16, 2, notes(rules, "2,7", nearby))


def test_doubt_among_other_fields_does_not_hide_the_answer():
    text = notes("departure a: 1-9\nb: 1-3\nc: 1-3", "2,7,3", "1,8,2")
    assert solve(2020, 16, 2, text) == 7
    assert stage(PUZZLE, "part2", text, {})[-1].answer == 7


@pytest.mark.parametrize(
    "text, cause",
    [
        (PLATFORM[:-4], "3 números"),
        (PLATFORM[1:], "el principio"),
        (PLATFORM[8:], "el principio"),
        (PLATFORM.split("\n", 1)[1], "3 reglas"),
        (PLATFORM.split("\n\n")[0], "your ticket"),
        (PLATFORM.split("nearby")[0], "billetes cercanos"),
        (PLATFORM.replace("fare", "coach"), "repetido"),
        (PLATFORM.replace("3-9", "9-3"), "intervalo"),
    ],
)
def test_broken_notes_are_refused(text, cause):
    with pytest.raises(InputError, match=cause):
        solve(2020, 16, 1, text)


def test_lost_blank_lines_change_nothing():
    assert read(PUZZLE, PLATFORM.replace("\n\n", "\n")) == read(
        PUZZLE, PLATFORM
    )


def test_generated_candidates_make_a_staircase():
    model = read(PUZZLE, generate(2020, 16))
    rejected = solution.rejections(model)
    tickets = solution.valid_tickets(model, rejected)
    options = solution.candidates(tickets, rejected).values()
    assert sorted(map(len, options)) == list(range(1, 21))


def test_columns_in_doubt_that_give_one_product_are_answered():
    text = (
        "departure a: 1-9 or 20-29\ndeparture b: 1-9 or 20-29\n\n"
        "your ticket:\n3,5\n\nnearby tickets:\n1,2"
    )
    assert solve(2020, 16, 2, text) == 15
    assert stage(PUZZLE, "part2", text, {})[-1].answer == 15


def test_there_is_an_answer_exactly_when_all_assignments_agree():
    rng = Random(1)
    fields = ["departure a", "departure b", "departure c", "row", "seat"]
    for _ in range(1500):
        options = {
            f: set(rng.sample(range(5), rng.randint(1, 4))) for f in fields
        }
        ours = rng.choices([0, 1, 2, 2, 2, 4], k=5)
        products = {
            prod(ours[at] for at in order[:3])
            for order in permutations(range(5))
            if all(
                at in options[f] for f, at in zip(fields, order, strict=True)
            )
        }
        if len(products) == 1:
            columns = solution.departure_columns(options, ours)
            assert {prod(ours[at] for at in columns)} == products
        else:
            with pytest.raises(NoSolution):
                solution.departure_columns(options, ours)
