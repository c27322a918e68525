"""Odd recipes, huge step counts and the pair matrix of 2021/14."""

from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pasoapaso import InputError, generate, solve
from pasoapaso.catalog import find
from pasoapaso.errors import TooLarge
from pasoapaso.runner import read
from pasoapaso.scenes.staging import stage
from pasoapaso.scenes.wire import pack
from pasoapaso.y2021.day14 import naive, program, solution

PUZZLE = find(2021, 14)
# Puts the day in every test id, for `make test DAY=...`.
pytestmark = pytest.mark.parametrize((), [pytest.param(id=PUZZLE.slug)])
SOUP = PUZZLE.examples["sopa"].input

recipes = st.tuples(
    st.text("ABC", min_size=1, max_size=6),
    st.dictionaries(
        st.text("ABCD", min_size=2, max_size=2), st.sampled_from("ABCD")
    ),
).map(solution.Recipe._make)


@pytest.mark.parametrize(
    "old, new",
    [("\n\n", "\n"), ("\n", "\n\n"), (" -> ", "->"), ("AA", "SS -> P\nAA")],
)
def test_spacing_and_repeated_rules_change_nothing(old, new):
    assert read(PUZZLE, SOUP.replace(old, new)) == read(PUZZLE, SOUP)


@pytest.mark.parametrize(
    "text, line, cause",
    [
        ("AB\n\nAB -> A\nBA -> A\nAB -> B", 5, "contradice"),
        ("AB", 1, "falta la sección de las reglas"),
        ("AB -> A\nBA -> B", 1, "plantilla"),
        ("AB\nBA\n\nAB -> A", 2, "una regla"),
        ("AB\n\nAB -> A\nBA ->", 4, "una regla"),
    ],
)
def test_a_broken_recipe_is_refused(text, line, cause):
    with pytest.raises(InputError, match=cause) as refusal:
        solve(2021, 14, 1, text)
    assert refusal.value.line == line


@given(recipes, st.integers(0, 6))
def test_every_way_back_to_letters_matches_the_string(recipe, steps):
    expected = dict(Counter(naive.grow(recipe, steps)))
    network = solution.connect(recipe)
    *_, counts = solution.generations(network, steps)
    assert dict(solution.letters(recipe, network, counts)) == expected
    assert dict(program.letters(recipe, steps)) == expected


def test_ten_thousand_steps_are_exact_and_can_be_drawn():
    # Every new letter is an A, so only the template's B stands against them.
    text = "AB\n\nAB -> A\nAA -> A"
    assert solve(2021, 14, 2, text, steps=10_000) == 2**10_000 - 1
    frames = stage(PUZZLE, "part2", SOUP, {"steps": 10_000})
    assert frames[-1].stats["Longitud"] == 3 * 2**10_000 + 1
    assert frames[-1].answer == solve(2021, 14, 2, SOUP, steps=10_000)
    assert "× 10" in " ".join(frames[-1].panels[0].explain(3, 1).text.split())
    assert len(pack(frames)[0]["frames"]) == len(frames)


def test_the_string_is_refused_before_it_is_written():
    with pytest.raises(TooLarge, match="memoria"):
        naive.part2(read(PUZZLE, generate(2021, 14)))


def test_the_scene_writes_the_string_and_then_counts_pairs():
    frames = stage(PUZZLE, "part1", SOUP, {})
    assert "".join(frames[1].panels[0].labels) == "SPOSPSA"
    assert sum(int(n or 0) for n in frames[5].panels[0].labels) == 3 * 2**5


def test_a_pair_marks_its_feeders_and_its_children():
    now, later = stage(PUZZLE, "inventory", SOUP, {})[3:]
    why = now.panels[1].explain(3, 1)
    marked = {("AOPS"[y] + "AOPS"[x], role) for x, y, role in why.cells}
    assert marked == {
        *((pair, "ink") for pair in ("OA", "OP", "PS")),
        *((pair, "active") for pair in ("OP", "PS")),
    }
    assert why.text.endswith(f"habrá {later.panels[1].labels[7]}.")


def test_the_scene_mentions_rules_lost_from_the_end():
    cut = SOUP[: SOUP.index("SO ->")]
    assert "sin regla" in stage(PUZZLE, "part1", cut, {})[-1].caption
    assert "sin regla" not in stage(PUZZLE, "part1", SOUP, {})[-1].caption
