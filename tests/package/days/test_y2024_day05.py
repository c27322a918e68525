"""2024/05: any rules at all, held against trying every order."""

from itertools import combinations, permutations
from random import Random

import pytest

from pasoapaso import InputError, NoSolution, caveats, generate, solve
from pasoapaso.catalog import find
from pasoapaso.scenes.staging import stage
from pasoapaso.y2024.day05 import program

pytestmark = pytest.mark.parametrize("puzzle", [find(2024, 5)], ids=["2024/05"])


def test_missing_and_circular_rules_are_answered_or_explained(puzzle):
    rng, seen = Random(0), set()
    for _ in range(200):
        update = rng.sample(range(5), 5)
        rules = {
            (a, b) if rng.random() < 0.9 else (b, a)
            for a, b in combinations(range(5), 2)
            if (a, b) == (0, 1) or rng.random() < 0.8
        }
        lines = [f"{a}|{b}" for a, b in sorted(rules)]
        text = "\n".join([*lines, "", ",".join(map(str, update))])
        orders = [
            p for p in permutations(update) if program.is_ordered(p, rules)
        ]
        middles = {order[2] for order in orders}
        is_right = tuple(update) in orders
        assert solve(2024, 5, 1, text) == update[2] * is_right
        if is_right:
            assert solve(2024, 5, 2, text) == 0
        elif len(middles) == 1:
            with caveats.collecting() as doubts:
                assert {solve(2024, 5, 2, text)} == middles
            assert bool(doubts) == (len(rules) < 10)
            seen.add("deduced" if doubts else "counted")
        else:
            cause = "varios órdenes" if middles else "ciclo"
            with pytest.raises(NoSolution, match=cause):
                solve(2024, 5, 2, text)
            seen.add(cause)
    assert len(seen) == 4


def test_generated_rules_have_no_first_page(puzzle):
    rules, _ = program.parse(generate(2024, 5).strip())
    firsts = [a for a, _ in rules]
    assert {firsts.count(page) for _, page in rules} == {24}


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("1|2\n2|1\n\n1,2,3", 2, "antes y después"),
        ("1|1\n\n1,2,3", 1, "antes y después"),
        ("1|2\n\n1,2,3\n1,2", 4, "central"),
        ("1|2\n\n1,2,1", 3, "se repite"),
    ],
)
def test_refusals_name_their_line(puzzle, text, line, cause):
    with pytest.raises(InputError, match=cause) as refusal:
        solve(2024, 5, 1, text)
    assert refusal.value.line == line


def test_the_copied_states_hold_every_list_in_order(puzzle):
    text = generate(2024, 5, size=30)
    rules, updates = program.parse(text.strip())
    states = [stage(puzzle, f"part{n}", text, {})[-1].state() for n in (1, 2)]
    lines = [line for state in states for line in state.split("\n")[1:]]
    orders = [program.reordered(update, rules) for update in updates]
    assert sorted(lines) == sorted(
        f"{','.join(map(str, order))} -> {program.middle(order)}"
        for order in orders
    )
