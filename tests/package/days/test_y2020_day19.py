"""2020/19: grammars unlike the official ones, with cycles or missing rules."""

from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pasoapaso import InputError, NoSolution, generate, solve
from pasoapaso.catalog import find
from pasoapaso.errors import TooLarge
from pasoapaso.scenes.staging import stage
from pasoapaso.y2020.day19 import blocks, solution

pytestmark = pytest.mark.parametrize(
    "puzzle", [find(2020, 19)], ids=["2020/19"]
)

LETTERS = {1: "a", 2: "b"}
WORDS = ["".join(w) for n in range(1, 6) for w in product("ab", repeat=n)]
USUAL = "0: 8 11;8: 42;11: 42 31"


def inbox(rules, *messages):
    return "\n".join([*rules.split(";"), '1: "a"', '2: "b"', "", *messages])


def short_words(rules):
    """The words of rule 0 up to five letters, grown until none is new."""
    words = {rule: set(LETTERS.get(rule, "")) for rule in rules}
    while True:
        before = sum(map(len, words.values()))
        for rule in rules.keys() - LETTERS:
            for option in rules[rule]:
                made = {""}
                for part in option:
                    made = {a + b for a in made for b in words[part]}
                    made = {word for word in made if len(word) <= 5}
                words[rule] |= made
        if before == sum(map(len, words.values())):
            return words[0]


names = st.sampled_from([0, 1, 1, 1, 2, 2, 2, 8, 11, 31, 42])
bodies = st.lists(
    st.lists(names, min_size=1, max_size=3).map(tuple), min_size=1, max_size=3
)
grammars = st.fixed_dictionaries(
    {
        0: st.just([(8, 11)]) | bodies,
        8: st.just([(42,)]) | bodies,
        11: st.just([(42, 31)]) | bodies,
        42: st.just([(1,)]) | bodies,
        31: st.just([(2,)]) | bodies,
    }
)


@given(rules=grammars)
def test_any_grammar_accepts_exactly_its_words(puzzle, rules):
    for variant in rules | LETTERS, solution.with_loops(rules | LETTERS):
        expected = short_words(variant)
        assert solution.verdicts(variant, WORDS) == [
            word in expected for word in WORDS
        ]


@pytest.mark.parametrize(
    ("rules", "messages", "answers"),
    [
        ("0: 0;8: 1;11: 1;42: 1;31: 2", ["a"], (0, 0)),
        (f"{USUAL};42: 1 | 2;31: 2", ["bbb", "bbbbb", "aba"], (1, 2)),
        (f"{USUAL};42: 42 1 | 1;31: 2", ["aaab", "aaabb", "ab"], (1, 2)),
        ("0: 11;8: 2;11: 1;42: 1;31: 2", ["a", "ab", "aabb"], (1, 2)),
    ],
)
def test_odd_shapes_are_solved_and_drawn(puzzle, rules, messages, answers):
    text = inbox(rules, *messages)
    for part, answer in enumerate(answers, 1):
        assert solve(2020, 19, part, text) == answer
        assert stage(puzzle, f"part{part}", text, {})[-1].answer == answer


def test_a_chain_of_thousands_of_rules(puzzle):
    chain = ";".join(f"{n}: {n + 1}" for n in range(42, 5000))
    text = inbox(f"{USUAL};31: 2;{chain};5000: 1", "aaab")
    assert [solve(2020, 19, part, text) for part in (1, 2)] == [0, 1]


def test_part_two_names_the_missing_rules(puzzle):
    with pytest.raises(NoSolution, match="no tiene la 11 ni la 31"):
        solve(2020, 19, 2, inbox("0: 8;8: 42;42: 1", "a"))


@pytest.mark.parametrize(
    ("rules", "message", "cause"),
    [
        ("0: 1 7", "a", "Línea 1.*regla 7, que no está"),
        ("0: 1;0: 2", "a", "Línea 2.*ya estaba"),
        ("3: 1", "a", "Falta la regla 0"),
        ("0: 1 |", "a", "Línea 1.*una regla como"),
        ("0: 1", "abx", "Línea 5, columna 3"),
    ],
)
def test_a_damaged_input_is_refused(puzzle, rules, message, cause):
    with pytest.raises(InputError, match=cause):
        solve(2020, 19, 1, inbox(rules, message))


def test_too_many_readings_are_refused(puzzle, monkeypatch):
    monkeypatch.setattr("pasoapaso.y2020.day19.chart.MOST_TASKS", 10_000)
    with pytest.raises(TooLarge, match="lecturas"):
        solve(2020, 19, 1, inbox("0: 0 0 | 1", "a" * 5000))


def test_generated_rules_split_the_words_in_halves(puzzle):
    found = blocks.find_blocks(solution.parse(generate(2020, 19)).rules)
    assert sorted(found.owner.values()) == [31] * 128 + [42] * 128
