"""2024/23: networks with no planted shape, held against trying every subset."""

from itertools import combinations
from random import Random

import pytest

from pasoapaso import InputError, caveats, solve
from pasoapaso.catalog import find
from pasoapaso.errors import TooLarge
from pasoapaso.scenes.staging import stage
from pasoapaso.y2024.day23 import program, solution
from pasoapaso.y2024.day23.generate import NAMES, plant

pytestmark = pytest.mark.parametrize(
    "puzzle", [find(2024, 23)], ids=["2024/23"]
)


def spelled(links):
    return "\n".join(map("-".join, links))


def groups(network, size):
    return [
        names
        for names in combinations(sorted(network), size)
        if all(b in network[a] for a, b in combinations(names, 2))
    ]


def test_any_network_is_answered_and_a_tie_is_told(puzzle):
    rng, ties = Random(0), set()
    for _ in range(80):
        names = ["ab", "at", "mo", "ta", "tb", "tt", "ut", "zz"]
        links = rng.sample([*combinations(names, 2)], rng.randint(1, 28))
        network = solution.parse(spelled(links))
        trios = [t for t in groups(network, 3) if "t" in [n[0] for n in t]]
        assert solution.part1(network) == len(trios)
        best = next(filter(None, (groups(network, n) for n in range(8, 0, -1))))
        with caveats.collecting() as doubts:
            assert solution.part2(network) == ",".join(best[0])
        assert len(doubts) == (len(best) > 1)
        assert all(f"Hay {len(best)} grupos" in doubt for doubt in doubts)
        ties.add(len(doubts))
    assert ties == {0, 1}


def test_the_planted_party_is_found_in_few_steps(puzzle):
    rng = Random(1)
    names = rng.sample(NAMES, 520)
    network = solution.parse(plant(rng, names, 13))
    assert {len(around) for around in network.values()} == {13}
    assert solution.part2(network) == ",".join(sorted(names[:13]))
    assert len(list(solution.search(network))) < 40 * 60


def test_a_party_too_large_to_enumerate_is_found(puzzle):
    text = spelled(combinations(NAMES[:80], 2))
    assert solve(2024, 23, 2, text) == ",".join(NAMES[:80])


def test_an_endless_search_gives_up(puzzle, monkeypatch):
    monkeypatch.setattr(solution, "PATIENCE", 100_000)
    rivals = combinations(range(90), 2)
    links = [(NAMES[a], NAMES[b]) for a, b in rivals if a // 3 != b // 3]
    with pytest.raises(TooLarge, match="tupida"):
        solve(2024, 23, 2, spelled(links))


def test_a_link_to_oneself_is_refused(puzzle):
    with pytest.raises(InputError, match="consigo mismo"):
        solve(2024, 23, 1, "ab-cd\nta-ta")


def test_the_copied_states_are_the_trios_and_true_candidates(puzzle):
    text = puzzle.examples["red"].input
    network = program.parse(text)
    _, *lines = stage(puzzle, "part1", text, {})[-1].state().split("\n")
    trios = [t for t in groups(network, 3) if {"ti", "to"} & set(t)]
    assert lines == list(map(",".join, trios))
    for frame in stage(puzzle, "part2", text, {}):
        _, group, _, candidates = frame.state().split()
        members = group.split(",")
        assert tuple(members) in groups(network, len(members))
        for guest in set(candidates.split(",")) - {"ninguno"}:
            assert network[guest] >= set(members)
    assert group == frame.answer
