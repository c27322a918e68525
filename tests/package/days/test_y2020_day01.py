"""2020/01: repeated expenses, and lists with no answer or with several."""

from itertools import combinations
from math import prod

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pasoapaso import NoSolution, solve
from pasoapaso.catalog import find
from pasoapaso.errors import TooLarge
from pasoapaso.y2020.day01 import solution

pytestmark = pytest.mark.parametrize("puzzle", [find(2020, 1)], ids=["2020/01"])


def outcome(part, expenses, target):
    try:
        return part(expenses, target=target)
    except NoSolution:
        return None


@given(
    expenses=st.lists(st.integers(0, 12), max_size=8), target=st.integers(0, 24)
)
def test_crowded_lists_agree_with_trying_every_group(puzzle, expenses, target):
    for size, part in (2, solution.part1), (3, solution.part2):
        groups = combinations(expenses, size)
        products = {prod(group) for group in groups if sum(group) == target}
        only = products.pop() if len(products) == 1 else None
        assert outcome(part, expenses, target) == only


def test_two_different_pairs_are_both_named(puzzle):
    with pytest.raises(NoSolution, match=r"20 \+ 2000 y 1000 \+ 1020"):
        solve(2020, 1, 1, "1000\n20\n1020\n2000")


def test_a_pair_that_is_listed_twice_is_one_answer(puzzle):
    assert solve(2020, 1, 1, "20\n2000\n20\n2000") == 40000


@pytest.mark.parametrize(("part", "size"), [(1, "dos"), (2, "tres")])
def test_no_group_says_so(puzzle, part, size):
    with pytest.raises(NoSolution, match=f"No hay {size} gastos"):
        solve(2020, 1, part, "1010")


def test_too_many_small_expenses_are_refused(puzzle):
    text = "\n".join(map(str, range(20_000)))
    with pytest.raises(TooLarge):
        solve(2020, 1, 2, text, target=10**9)
