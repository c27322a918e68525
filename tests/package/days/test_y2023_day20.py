"""Counters against the button, other circuits and the state of 2023/20."""

from itertools import islice
from math import lcm
from random import Random

import pytest

from pasoapaso import InputError, NoSolution, caveats, generate, solve
from pasoapaso.catalog import find
from pasoapaso.runner import read
from pasoapaso.scenes.staging import stage
from pasoapaso.y2023.day20 import program, small
from pasoapaso.y2023.day20.counters import recognise
from pasoapaso.y2023.day20.generate import as_text, plant
from pasoapaso.y2023.day20.model import Machine
from pasoapaso.y2023.day20.scenes import reading

PUZZLE = find(2023, 20)
# Puts the day in every test id, for `make test DAY=...`.
pytestmark = pytest.mark.parametrize((), [pytest.param(id=PUZZLE.slug)])
CLOCKS = PUZZLE.examples["relojes"].input


def by_pressing(text):
    queues = islice(program.pushes(program.parse(text)), 1000)
    for press, queue in enumerate(queues, 1):
        if any(pulse[1:] == (False, "rx") for pulse in queue):
            return press
    return None


@pytest.mark.parametrize("periods", [[1], [9, 15], [3, 5, 7], [1, 33], [7, 7]])
def test_counters_of_any_length_agree_with_the_button(periods):
    for seed in range(3):
        text = as_text(plant(Random(seed), periods))
        with caveats.collecting() as warnings:
            assert (
                solve(2023, 20, 2, text) == by_pressing(text) == lcm(*periods)
            )
        assert not warnings


@pytest.mark.parametrize(
    "old, new",
    [
        ("a, b, no", "a, no"),
        ("a, b, no", "a, b, c, no"),
        ("%q -> ojo", "%q -> ojo, c"),
    ],
)
def test_other_wiring_is_simulated_and_says_so(old, new):
    text = CLOCKS.replace(old, new)
    with caveats.collecting() as warnings:
        assert solve(2023, 20, 2, text) == by_pressing(text)
    assert "no está hecho de contadores" in warnings[0]


@pytest.mark.parametrize(
    "part, text, error, cause",
    [
        (1, "%a -> b", InputError, "Falta la línea de «broadcaster»"),
        (1, "broadcaster -> a\na -> b", InputError, "Línea 2: todos"),
        (1, "broadcaster -> a\n%a -> b\n&a -> b", InputError, "ya tenía"),
        (1, "broadcaster -> a\n&a -> a", InputError, "para siempre"),
        (2, "broadcaster -> a\n%a -> b", NoSolution, "Ningún módulo"),
        (2, "broadcaster -> a\n&a -> rx", NoSolution, "se repite"),
    ],
)
def test_a_refusal_gives_its_reason(part, text, error, cause):
    with pytest.raises(error, match=cause):
        solve(2023, 20, part, text)


@pytest.mark.slow
def test_a_large_odd_circuit_is_refused_by_the_module_that_differs():
    with pytest.raises(InputError, match="no encajan los cables de «zzz»"):
        solve(2023, 20, 2, generate(2023, 20) + "%zzz -> rx")


def test_the_drawn_bits_are_those_of_the_machine():
    circuit = plant(Random(1), [11, 25])
    machine, (counters, _) = Machine(circuit), recognise(circuit)
    for press in range(1, 60):
        machine.press()
        assert reading(counters, press) == machine.on


def test_the_copied_state_holds_every_memory():
    text = PUZZLE.examples["timbre"].input
    rows = stage(PUZZLE, "part1", text, {"presses": 2})[-1].state().split("\n")
    assert rows[1:4] + rows[5:] == ["p 0", "q 0", "r 1", "ojo q=0 r=1"]


def test_the_workshop_keeps_the_names_that_programs_spell_out():
    theirs = generate(2023, 20)
    text = next(small.smaller(theirs))
    assert len(text) < 700 and small.fair(read(PUZZLE, text), text)
    assert small.akin(theirs, text)
    assert not small.akin(generate(2023, 20, seed=2), text)
