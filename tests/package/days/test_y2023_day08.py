"""Maps with no planted rhythm, refusals and the copied state of 2023/08."""

from itertools import cycle, islice
from random import Random

import pytest

from pasoapaso import InputError, NoSolution, caveats, solve
from pasoapaso.catalog import find
from pasoapaso.runner import read
from pasoapaso.scenes.staging import stage
from pasoapaso.y2023.day08.generate import as_text, plant
from pasoapaso.y2023.day08.solution import Network, part2

PUZZLE = find(2023, 8)
# Puts the day in every test id, for `make test DAY=...`.
pytestmark = pytest.mark.parametrize((), [pytest.param(id=PUZZLE.slug)])
NAMES = ["AAA", "BBA", "CCA", "DDD", "EEE", "YYZ", "ZZZ"]


def in_lockstep(network, most):
    nodes = network.ending("A")
    for step, turn in enumerate(islice(cycle(network.turns), most), 1):
        exits = network.left if turn == "L" else network.right
        nodes = [exits[node] for node in nodes]
        if all(node[-1] == "Z" for node in nodes):
            return step
    return None


def test_any_map_agrees_with_moving_every_ghost_at_once():
    rng, kinds = Random(8), set()
    for _ in range(200):
        turns = "".join(rng.choices("LR", k=rng.randint(1, 3)))
        exits = ({name: rng.choice(NAMES) for name in NAMES} for _ in "LR")
        network = Network(turns, *exits)
        with caveats.collecting() as warnings:
            try:
                answer = part2(network)
            except NoSolution:
                answer = None
        assert answer == in_lockstep(network, 200), network
        kinds.add((answer is None, bool(warnings)))
    assert kinds == {(True, False), (False, True), (False, False)}


def test_planted_rings_give_the_product_of_their_primes():
    text = as_text(plant(Random(1), 31, [7, 5, 11]))
    assert solve(2023, 8, 1, text) == 31 * 7
    assert solve(2023, 8, 2, text) == 31 * 7 * 5 * 11


def test_an_offset_ghost_is_solved_with_a_warning():
    with caveats.collecting() as warnings:
        assert solve(2023, 8, 2, PUZZLE.examples["desfase"].input) == 12
    assert "primeras llegadas, 6." in warnings[0]


@pytest.mark.parametrize(
    "part, nodes, error, cause",
    [
        (1, "AAA = (BBB, AAA)", InputError, "«BBB», que no tiene línea"),
        (1, "AAA = (AAA, AAA)\n" * 2, InputError, "Línea 4: .*ya tenía"),
        (1, "11A = (11A, 11A)", NoSolution, "ningún nodo «AAA»"),
        (1, "AAA = (AAA, ZZZ)\nZZZ = (ZZZ, ZZZ)", NoSolution, "se repite"),
        (2, "ZZZ = (ZZZ, ZZZ)", NoSolution, "no hay fantasmas"),
        (2, "AAA = (AAA, AAA)", NoSolution, "no pisa nunca"),
    ],
)
def test_a_refusal_gives_its_reason(part, nodes, error, cause):
    with pytest.raises(error, match=cause):
        solve(2023, 8, part, f"L\n\n{nodes}")


def test_the_copied_states_follow_the_map():
    text = PUZZLE.examples["dunas"].input
    network, node = read(PUZZLE, text), "AAA"
    for step, frame in enumerate(stage(PUZZLE, "part1", text, {})):
        assert frame.state().split("\n")[1] == f"{node} {step % 5}"
        node = network.moves()[step % 5][node]
    state = stage(PUZZLE, "part2", text, {})[-1].state()
    assert state.split("\n")[1:] == ["AAA 15 15", "OLA 20 20"]
