"""2021/12: adjacent big caves, odd plans, and plans that blow up."""

from itertools import combinations, pairwise, product, takewhile
from math import perm
from random import Random

import pytest

from pasoapaso import InputError, NoSolution, generate, solve
from pasoapaso.catalog import find
from pasoapaso.errors import TooLarge
from pasoapaso.runner import read
from pasoapaso.scenes.staging import stage
from pasoapaso.y2021.day12 import program, solution
from pasoapaso.y2021.day12.replay import visits

pytestmark = pytest.mark.parametrize(
    "puzzle", [find(2021, 12)], ids=["2021/12"]
)

NAMES = ["".join(pair) for pair in product("abcdefghijk", repeat=2)]


def plan(passages):
    return "\n".join(f"{a}-{b}" for a, b in passages)


def star(size):
    return plan(("HUB", cave) for cave in ["start", "end", *NAMES[:size]])


def test_a_star_has_every_ordering_of_every_subset(puzzle):
    assert solve(2021, 12, 1, star(10)) == sum(perm(10, n) for n in range(11))


def walk(caves, route, spare):
    """Every route that never returns to a big cave by big caves alone."""
    if route[-1] == "end":
        yield route
        return
    idle = takewhile(str.isupper, reversed(route))
    for cave in set(caves[route[-1]]) - {"start", *idle}:
        left = spare - (cave.islower() and cave in route)
        if left >= 0:
            yield from walk(caves, [*route, cave], left)


def walked(caves, spare):
    routes = list(walk(caves, ["start"], spare))
    big = {cave for route in routes for cave in route if cave.isupper()}
    is_endless = any(other.isupper() for cave in big for other in caves[cave])
    return "endless" if is_endless else len(routes)


def test_endless_plans_are_told_from_harmless_ones(puzzle):
    def outcome(part, caves):
        try:
            return part(caves)
        except NoSolution:
            return "endless"

    rng, seen = Random(1), set()
    pairs = list(combinations("abcWXYZ", 2))
    for _ in range(300):
        doors = [(door, rng.choice("abcW")) for door in ("start", "end")]
        caves = read(puzzle, plan(doors + rng.sample(pairs, 5)))
        for part in 1, 2:
            found = outcome(puzzle.part(part), caves)
            assert found == walked(caves, spare=part - 1)
            seen.add(found)
    assert {0, 1, "endless"} < seen


@pytest.mark.parametrize("pair", ["AB", "MN", "YZ"])
def test_the_message_names_the_pair_that_is_on_a_route(puzzle, pair):
    text = plan(["AB", "MN", "YZ", ("start", pair[0]), (pair[1], "end")])
    with pytest.raises(NoSolution, match="«{}» y «{}»".format(*pair)):
        solve(2021, 12, 1, text)


def test_big_caves_in_a_dead_end_add_no_route(puzzle):
    assert solve(2021, 12, 1, puzzle.pitfalls["vaiven"].input) == 1


def test_a_repeated_passage_adds_no_route(puzzle):
    assert solve(2021, 12, 1, "start-x\nx-start\nx-end") == 1


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("start-x\nx-Ab\nx-end", "Línea 2, columna 3.*mezcla"),
        ("START-X\nX-END", "«start», escrito en minúsculas"),
        ("start-x\nx-en", "«end».*cortado"),
        ("start-x\nx-x\nx-end", "Línea 2.*consigo misma"),
        ("start-end\nx-", "Línea 2.*dos nombres"),
    ],
)
def test_damaged_plans_are_refused(puzzle, text, cause):
    with pytest.raises(InputError, match=cause):
        solve(2021, 12, 1, text)


def test_the_longest_corridor_is_solved_and_drawn_in_part(puzzle):
    corridor = [cave for name in NAMES[:100] for cave in (name, name.upper())]
    text = plan(pairwise(["start", *corridor, "end"]))
    last = stage(puzzle, "part2", text, {})[-1]
    assert last.answer == program.part2(program.parse(text)) == 200
    assert "16 de las 202" in last.panels[0].title


def test_too_many_small_caves_are_refused(puzzle, monkeypatch):
    with pytest.raises(TooLarge, match="101 cuevas pequeñas"):
        solve(2021, 12, 1, star(101))
    monkeypatch.setattr(solution, "MOST_STEPS", 50_000)
    with pytest.raises(TooLarge, match="combinaciones"):
        solve(2021, 12, 1, star(30))


def test_the_replay_explores_each_state_once_and_adds_up(puzzle):
    caves, memo = read(puzzle, generate(2021, 12)), {}
    answer = solution.count_routes(caves, 1, memo)
    calls = list(visits(caves, 1, memo))
    assert sorted(call.state for call in calls if call.is_new) == sorted(memo)
    assert sum(call.gain for call in calls) == answer


@pytest.mark.slow
def test_a_maze_of_small_caves_gives_up_within_its_budget(puzzle):
    names = ["start", *(letter * 2 for letter in "abcdefghijklmnopqr"), "end"]
    text = "\n".join(map("-".join, combinations(names, 2)))
    memo = {}
    with pytest.raises(TooLarge, match="cuevas pequeñas"):
        solution.count_routes(read(puzzle, text), 1, memo)
    assert len(memo) < 500_000
