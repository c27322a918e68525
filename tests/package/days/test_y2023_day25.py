"""Every cut of small machines, and machines with no single cut, of 2023/25."""

from collections import Counter
from itertools import combinations
from random import Random

import pytest

from pasoapaso import InputError, NoSolution, solve
from pasoapaso.catalog import find
from pasoapaso.errors import TooLarge
from pasoapaso.scenes.staging import stage
from pasoapaso.y2023.day25 import solution
from pasoapaso.y2023.day25.generate import as_text, plant

PUZZLE = find(2023, 25)
# Puts the day in every test id, for `make test DAY=...`.
pytestmark = pytest.mark.parametrize((), [pytest.param(id=PUZZLE.slug)])


def small_cuts(wires):
    """The size and the answer of every split with at most three wires."""
    _, *rest = names = sorted({name for wire in wires for name in wire})
    for size in range(1, len(names)):
        for side in map(set, combinations(rest, size)):
            if (cut := sum((a in side) != (b in side) for a, b in wires)) < 4:
                yield cut, size * (len(names) - size)


def test_it_answers_exactly_when_brute_force_finds_one_cut_of_three():
    rng, seen = Random(25), Counter()
    for turn in range(60):
        wires = rng.sample([*combinations("abcdefg", 2)], rng.randint(8, 18))
        if turn % 4 == 0:
            wires = rng.sample(plant(rng, 5, 5), rng.randint(22, 23))
        cuts, text = list(small_cuts(wires)), as_text(rng, wires)
        if is_unique := [cut for cut, _ in cuts] == [3]:
            assert solve(2023, 25, 1, text) == cuts[0][1]
        else:
            with pytest.raises(NoSolution):
                solve(2023, 25, 1, text)
        seen[is_unique, bool(cuts)] += 1
    assert len(seen) == 3


def test_two_cuts_in_a_row_are_noticed_from_any_start():
    groups = "abcde", "fghij", "klmno"
    wires = [pair for group in groups for pair in combinations(group, 2)]
    wires += zip("abchij", "fghklm", strict=True)
    for rng in map(Random, range(20)):
        with pytest.raises(NoSolution, match="más de una forma"):
            solve(2023, 25, 1, as_text(rng, wires))


def test_lopsided_halves_are_found():
    rng = Random(1)
    assert solve(2023, 25, 1, as_text(rng, plant(rng, 5, 200))) == 1000


@pytest.mark.parametrize(
    "text, cause",
    [("a: b a", "consigo misma"), ("a: b\nb: a", "Línea 2: el cable entre")],
)
def test_a_wire_that_cannot_be_is_refused(text, cause):
    with pytest.raises(InputError, match=cause):
        solve(2023, 25, 1, text)


def test_a_search_that_runs_long_is_stopped(monkeypatch):
    monkeypatch.setattr(solution, "PATIENCE", 50)
    with pytest.raises(TooLarge):
        solve(2023, 25, 1, PUZZLE.examples["maquina"].input)


def test_the_copied_arrows_carry_three_paths():
    text = PUZZLE.examples["maquina"].input
    frames, graph = stage(PUZZLE, "part1", text, {}), solution.parse(text[:-1])
    assert "contramano" in frames[3].caption
    for frame, paths in (frames[0], 0), (frames[-1], 3):
        rows = [row.split(":") for row in frame.state().split("\n")[1:]]
        gained = {a: len(rest.split()) - len(graph[a]) for a, rest in rows}
        assert gained == dict.fromkeys(graph, 0) | {"eco": -paths, "luz": paths}
