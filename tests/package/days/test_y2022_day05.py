"""2022/05: tracing back agrees with a crane, and a damaged drawing is named."""

import re

import pytest

from pasoapaso import InputError, caveats, generate, solve
from pasoapaso.catalog import find
from pasoapaso.runner import read
from pasoapaso.scenes.staging import stage
from pasoapaso.y2022.day05 import program
from pasoapaso.y2022.day05.model import as_text
from pasoapaso.y2022.day05.small import akin
from pasoapaso.y2022.day05.solution import origin

PUZZLE = find(2022, 5)
# Puts the day in every test id, for `make test DAY=...`.
pytestmark = pytest.mark.parametrize((), [pytest.param(id=PUZZLE.slug)])
DOCK = PUZZLE.examples["muelle"].input


def one_by_one(stacks, moves, flips):
    stacks = [list(stack) for stack in stacks]
    for amount, source, target in moves:
        hook = [stacks[source].pop() for _ in range(amount)]
        while hook:
            stacks[target].append(hook.pop(0 if flips else -1))
    return stacks


@pytest.mark.parametrize("flips", [True, False])
def test_every_crate_is_traced_to_where_it_began(flips):
    stacks, moves, _ = read(PUZZLE, generate(2022, 5, size=80))
    tagged = [
        [(at, depth) for depth in reversed(range(len(stack)))]
        for at, stack in enumerate(stacks)
    ]
    for at, stack in enumerate(one_by_one(tagged, moves, flips)):
        for depth, start in enumerate(reversed(stack)):
            assert origin((at, depth), moves, flips) == start


def test_a_first_line_that_lost_its_indentation_is_refused():
    texts = [generate(2022, 5, seed) for seed in range(12)]
    shifted = [text.strip() for text in texts if text[0] == " "]
    assert shifted
    for text in shifted:
        with pytest.raises(InputError, match="espacios cuentan"):
            read(PUZZLE, text)


@pytest.mark.parametrize(
    "text, cause",
    [
        (re.sub(" +", " ", DOCK), "esperaba una caja"),
        (DOCK.replace("[O]", "   "), r"\[S\] no tiene nada debajo"),
        (DOCK.replace("   4", ""), "no tiene número de pila"),
        (DOCK.replace(" 1   2", "1   2"), "cada uno en su columna"),
        (DOCK + "move 1 from 5 to 1", "de la pila 1 a la 4"),
        (DOCK + "move 1 from 1 to 0", "de la pila 1 a la 4"),
        (DOCK + "move 2 from 1 to 1", "no cambia de pila"),
        (DOCK + "move 0 from 1 to 2", "no cambia de pila"),
        (DOCK + "move 2 from 4 to 1", "pide 2 cajas, y en la pila 4 hay 1"),
    ],
)
def test_damage_is_named(text, cause):
    with pytest.raises(InputError, match=cause):
        read(PUZZLE, text)


def test_a_stack_that_ends_empty_gives_no_letter_and_a_warning():
    with caveats.collecting() as warnings:
        assert solve(2022, 5, 1, as_text(["AB", "C", "D"], [(2, 0, 2)])) == "CA"
    assert "la pila 1" in warnings[0]


def test_the_workshop_keeps_the_readers_drawing():
    assert akin(DOCK.replace("\n", "\r\n"), DOCK + "move 1 from 1 to 2")
    assert not akin(DOCK, DOCK.replace("[S]", "[Z]"))


@pytest.mark.parametrize("part", [1, 2])
def test_the_state_is_whole_where_the_picture_is_cut(part):
    stacks, moves = ["ABCDEFGHIJ", "KLMNOPQRS", "T"], [(8, 1, 0), (17, 0, 2)]
    for frame in stage(PUZZLE, f"part{part}", as_text(stacks, moves), {}):
        expected = one_by_one(stacks, moves[: frame.step], part == 1)
        assert program.read_stacks(frame.state()) == expected
    assert "+5" in frame.panels[0].labels
