"""Brute force, impossible machines and the copied presses of 2025/10."""

from itertools import product
from random import Random

import pytest

from pasoapaso import InputError, NoSolution, generate, solve
from pasoapaso.catalog import find
from pasoapaso.errors import TooLarge
from pasoapaso.runner import read
from pasoapaso.scenes.staging import stage
from pasoapaso.y2025.day10.generate import as_text, free_variables
from pasoapaso.y2025.day10.solution import Machine
from support.cases import outcome

PUZZLE = find(2025, 10)
# Puts the day in every test id, for `make test DAY=...`.
pytestmark = pytest.mark.parametrize((), [pytest.param(id=PUZZLE.slug)])


def counters(machine, presses):
    pairs = list(zip(presses, machine.buttons, strict=True))
    places = range(len(machine.targets))
    return [sum(n for n, wires in pairs if at in wires) for at in places]


def test_any_wiring_agrees_with_trying_every_number_of_presses():
    rng, seen = Random(10), set()
    for _ in range(80):
        buttons = [rng.sample(range(3), rng.randint(1, 3)) for _ in range(4)]
        lights, targets = rng.choices([0, 1], k=3), rng.choices(range(4), k=3)
        machine = Machine(lights, buttons, targets)
        tried = [
            (sum(p), counters(machine, p)) for p in product(range(4), repeat=4)
        ]
        costs = {
            1: [n for n, sums in tried if [s % 2 for s in sums] == lights],
            2: [n for n, sums in tried if sums == targets],
        }
        for part, found in costs.items():
            expected = str(min(found, default="NoSolution"))
            assert outcome(PUZZLE, part, as_text(machine), {}) == expected
            seen.add((part, bool(found)))
    assert len(seen) == 4


@pytest.mark.parametrize("target", [31, 32, 255, 256, 10**99 + 1])
def test_no_target_spills_into_its_neighbour(target):
    # Every press adds at most 2, and the pairs leave at most 1 over.
    text = f"[#..] (0,1) (1,2) (0,2) (0) {{{target},{target},{target}}}"
    assert solve(2025, 10, 2, text) == (3 * target + 1) // 2
    assert stage(PUZZLE, "part2", text, {})[-1].answer == (3 * target + 1) // 2


@pytest.mark.parametrize("part", [1, 2])
def test_an_impossible_machine_is_named(part):
    with pytest.raises(NoSolution, match="máquina 2"):
        solve(2025, 10, part, "[##] (0,1) {2,2}\n[#.] (0,1) {2,1}")


@pytest.mark.parametrize(
    "text, cause",
    [
        ("[#.] (0,2) {1,1}", "la última es la 1"),
        ("[#.] (0,0) {1,1}", "repite"),
        ("[#.] (0)(1) {1,1}", "no es una lista"),
        ("[#.] (0) (1) {1}", "uno por luz"),
        ("[#.] (0) (1) {1,1", "esperaba luces"),
        ("[#] " + "(0) " * 21 + "{1}", "solo admitimos 20"),
    ],
)
def test_a_broken_machine_is_refused(text, cause):
    with pytest.raises(InputError, match=cause):
        solve(2025, 10, 1, text)


def test_a_machine_with_too_many_choices_is_refused():
    buttons = [[a, b] for a in range(6) for b in range(a)] + [[0], [1], [2]]
    with pytest.raises(TooLarge, match="máquina 1"):
        solve(2025, 10, 2, as_text(Machine([1] * 6, buttons, [999] * 6)))


@pytest.mark.parametrize("part", [1, 2])
def test_the_copied_presses_work_and_add_up_to_the_answer(part):
    text = generate(2025, 10, size=8)
    frames = [f for f in stage(PUZZLE, f"part{part}", text, {}) if f.stats]
    total = 0
    for machine, frame in zip(read(PUZZLE, text), frames, strict=True):
        presses = list(map(int, frame.state().split("\n")[1].split(",")))
        sums = counters(machine, presses)
        if part == 1:
            assert [value % 2 for value in sums] == machine.lights
        else:
            assert sums == machine.targets
        total += sum(presses)
    assert total == solve(2025, 10, part, text)


def test_free_variables_are_counted_over_the_rationals():
    triangle = [[0, 1], [1, 2], [0, 2]]
    assert free_variables(3, triangle) == 0
    assert free_variables(3, [*triangle, [0], [0, 1, 2]]) == 2
