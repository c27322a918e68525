"""Ambiguous, contradictory and broken labels of 2020/21."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pasoapaso import InputError, NoSolution, generate, solve
from pasoapaso.catalog import find
from pasoapaso.scenes.staging import stage
from pasoapaso.y2020.day21 import naive, solution

PUZZLE = find(2020, 21)
# Puts the day in every test id, for `make test DAY=...`.
pytestmark = pytest.mark.parametrize((), [pytest.param(id=PUZZLE.slug)])

foods = st.tuples(
    st.sets(st.sampled_from("abcde"), min_size=1),
    st.lists(st.sampled_from("xyz"), min_size=1, unique=True),
).map(solution.Food._make)


def attempt(part, menu):
    try:
        return part(menu)
    except NoSolution:
        return None


@given(st.lists(foods, min_size=1, max_size=4))
def test_any_menu_matches_trying_every_assignment(menu):
    assert attempt(solution.part1, menu) == attempt(naive.part1, menu)
    assert attempt(solution.part2, menu) == attempt(naive.part2, menu)


def test_a_spare_suspect_is_neither_safe_nor_accused():
    text = "a b c (contains x)\na b d (contains x)"
    assert solve(2020, 21, 1, text) == 2
    with pytest.raises(NoSolution, match="«x» puede estar en más de un"):
        solve(2020, 21, 2, text)


@pytest.mark.parametrize("part", [1, 2])
@pytest.mark.parametrize(
    "text, cause",
    [
        ("a (contains x)\nb (contains x)", "en común"),
        ("a b (contains x, y, z)", "se contradicen"),
    ],
)
def test_contradictory_labels_have_no_answer(part, text, cause):
    with pytest.raises(NoSolution, match=cause):
        solve(2020, 21, part, text)


@pytest.mark.parametrize(
    "last, cause",
    [
        ("a b", "contains"),
        ("a b (contains x", "contains"),
        ("a a (contains x)", "repite"),
    ],
)
def test_a_broken_label_is_refused(last, cause):
    with pytest.raises(InputError, match=cause) as refusal:
        solve(2020, 21, 1, f"a (contains x)\n{last}")
    assert refusal.value.line == 2


def test_every_seed_has_eight_certain_culprits():
    for seed in range(20):
        culprits = solve(2020, 21, 2, generate(2020, 21, seed)).split(",")
        assert len(set(culprits)) == 8


def test_a_cleared_ingredient_names_its_alibi():
    frames = stage(PUZZLE, "part1", PUZZLE.examples["carta"].input, {})
    assert "el plato 2" in frames[4].panels[0].explain(3, 1).text
