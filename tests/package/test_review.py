"""A valid but suspect text gets a warning, and a sound one does not."""

from collections import Counter

import pytest

from pasoapaso import generate
from pasoapaso.catalog import find
from pasoapaso.review import Review, review
from support.cases import (
    PUZZLES,
    each_puzzle,
    external_texts,
    first_example,
    whole_inputs,
)
from support.damage import damaged, is_silently_wrong

SOUND = Review(is_readable=True, warnings=[])
MAX_SILENT_SHARE = 0.02


def warning(day, change):
    """The one warning for the day's generated lines, once changed."""
    lines = change(generate(*day).splitlines())
    found = review(find(*day), "\n".join(lines))
    assert found.is_readable
    (only,) = found.warnings
    return only


@each_puzzle
def test_whole_inputs_and_our_examples_get_no_word(puzzle):
    ours = [e.input for e in (puzzle.examples | puzzle.pitfalls).values()]
    for text in *whole_inputs(puzzle), *ours:
        assert review(puzzle, text) == SOUND
        assert review(puzzle, "\n" + text.replace("\n", " \r\n")) == SOUND


@pytest.mark.slow
@each_puzzle
def test_no_seed_gets_a_warning(puzzle):
    for seed in range(2, 12):
        assert review(puzzle, generate(puzzle.year, puzzle.day, seed)) == SOUND


@each_puzzle
def test_small_cases_and_official_examples_get_at_most_a_remark(puzzle):
    lines = first_example(puzzle).input.splitlines()
    retouched = "\n".join(lines[:-1]), "\n".join([*lines, lines[-1]])
    for text in retouched:
        found = review(puzzle, text)
        assert not (found.is_readable and found.warnings)
    for text in external_texts(puzzle, "example"):
        found = review(puzzle, text)
        assert (found.warnings, found.other_day) == ([], None)


def test_the_remark_says_how_small():
    assert review(find(2021, 1), "5\n9\n7\n8\n6").remark == (
        "Es una entrada pequeña: tiene 5 líneas; las de verdad, 2000."
    )


@each_puzzle
def test_a_second_copy_and_our_example_are_named(puzzle):
    example = first_example(puzzle)
    for text in whole_inputs(puzzle):
        text = text.rstrip("\n") + "\n"
        assert "dos veces" in review(puzzle, text * 2).warnings[0]
        for mixed in example.input + text, text + example.input:
            found = review(puzzle, mixed)
            if found.is_readable:
                assert example.title in found.warnings[0]


@pytest.mark.parametrize("day", [(2020, 12), (2020, 18), (2021, 1)])
def test_our_example_is_found_in_the_middle_and_around(day):
    example = first_example(find(*day)).input.splitlines()
    inside = warning(day, lambda lines: lines[:90] + example + lines[90:])
    around = warning(day, lambda lines: example[:2] + lines + example[2:])
    assert "nuestro ejemplo" in inside and inside == around


def test_an_example_that_occurs_by_chance_is_not_blamed():
    example = first_example(find(2021, 2)).input.splitlines()
    lines = example + generate(2021, 2).splitlines()[len(example) :]
    assert review(find(2021, 2), "\n".join(lines)) == SOUND


def in_halves(lines):
    return [half for line in lines for half in (line[:50], line[50:])]


def in_pairs(lines):
    return [a + b for a, b in zip(lines[::2], lines[1::2], strict=True)]


@pytest.mark.parametrize(
    "day, change, words",
    [
        ((2021, 1), lambda x: x[:1000], "1000 líneas; las de verdad, 2000"),
        ((2021, 1), lambda x: [*x[:50], "12", *x[50:]], "2001 líneas"),
        ((2021, 1), lambda x: [*x[:-1], x[-1][:2]], "de verdad acaba en"),
        ((2021, 6), lambda x: [x[0][:299]], "150 peces; las de verdad, 300"),
        ((2021, 11), lambda x: x[:3], "3 líneas; las de verdad, 10"),
        ((2021, 15), in_halves, "línea 1 tiene 50 caracteres"),
        ((2021, 15), in_pairs, "¿Se han juntado líneas"),
        ((2020, 4), lambda x: ["", "cid:99", "", *x], "línea 2 tiene 1 campo;"),
        ((2020, 6), lambda x: ["", "entrada", *x], "La línea 2, «entrada»,"),
        ((2020, 6), lambda x: [*x, "", "", "ab", "ba"], "líneas en blanco"),
    ],
)
def test_a_warning_names_what_differs(day, change, words):
    assert words in warning(day, change)


def test_a_group_split_by_a_page_break_is_noticed():
    groups = ["abc\nbcd\ncde"] * 480
    groups[7] = "xyz"
    assert review(find(2020, 6), "\n\n".join(groups)) == SOUND
    groups[100] = "abc\n\nbcd\ncde"
    (found,) = review(find(2020, 6), "\n\n".join(groups)).warnings
    assert "2 grupos de una persona" in found


def assert_few_are_silently_wrong(inputs, rounds):
    tried, silent = Counter(), Counter()
    for index, (puzzle, whole) in enumerate(inputs * rounds):
        for kind, text in damaged(puzzle, whole, seed=index):
            tried[kind] += 1
            silent[kind] += is_silently_wrong(puzzle, whole, text)
    for kind in tried:
        print(f"{kind}: {silent[kind]} of {tried[kind]}")
    print(f"{len(inputs)} inputs: {silent.total()} of {tried.total()}")
    assert silent.total() <= MAX_SILENT_SHARE * tried.total()


@pytest.mark.slow
def test_few_damaged_generated_inputs_are_silently_wrong():
    inputs = [(p, whole_inputs(p)[0]) for p in PUZZLES]
    assert_few_are_silently_wrong(inputs, rounds=1)


@pytest.mark.slow
@pytest.mark.timeout(1800)  # One sweep of every real input.
def test_few_damaged_real_inputs_are_silently_wrong():
    inputs = [(p, text) for p in PUZZLES for text in external_texts(p, "real")]
    if not inputs:
        pytest.skip("PASOAPASO_INPUTS is not set")
    assert_few_are_silently_wrong(inputs, rounds=3)
