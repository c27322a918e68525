"""2024/03: noise is valid, so cleaning must not mend it nor garbage pass."""

import pytest

from pasoapaso import InputError, caveats, generate, solve
from pasoapaso.catalog import find
from pasoapaso.review import review
from pasoapaso.scenes.staging import explain, stage

pytestmark = pytest.mark.parametrize("puzzle", [find(2024, 3)], ids=["2024/03"])


@pytest.mark.parametrize(
    "miss",
    [
        *("mul(4, 5)", "mul(4,\t5)", "mul(4,\u00a05)", "mul (4,5)"),
        *("mul(4,5 )", "mul(1234,5)", "mul(-4,5)", "mul(4;5)", "mul(,5)"),
        "don't( )",
    ],
)
def test_a_near_miss_stays_broken(puzzle, miss):
    assert solve(2024, 3, 2, f"{miss}mul(2,3)") == 6


def test_a_curly_apostrophe_still_switches_off(puzzle):
    assert solve(2024, 3, 2, "mul(2,3)don’t()\nmul(4,5)") == 6


@pytest.mark.parametrize(
    "text", ["hola", "1 2 3\n4 5 6", "inp w\nmul x 0", "#..#\n.##.", "MUL(2,3)"]
)
def test_a_text_that_is_no_memory_is_refused(puzzle, text):
    with pytest.raises(InputError):
        solve(2024, 3, 1, text)


@pytest.mark.parametrize(
    ("text", "doubt"),
    [("x = mul(2,3)", "«=»"), ("mul(2,3)mul(4,\n5)", "salto de línea")],
)
def test_a_doubtful_text_is_answered_with_a_warning(puzzle, text, doubt):
    for part in puzzle.parts:
        with caveats.collecting() as heard:
            assert solve(2024, 3, part, text) == 6
        assert doubt in heard[0]


def test_a_cut_memory_gets_a_warning(puzzle):
    text = generate(2024, 3)
    for cut in text[:1000], text[:-1500], text.partition("\n")[2]:
        assert review(puzzle, cut).warnings


def test_a_memory_with_no_product_is_drawn(puzzle):
    for scene in "part1", "part2":
        assert stage(puzzle, scene, "mul(2, 3)", {})[-1].answer == 0


def test_the_state_lists_every_instruction_read(puzzle):
    last = stage(puzzle, "part2", "mul(2,3)?don't()mul(4,5)" * 300, {})[-1]
    lines = last.state().split("\n")[1:]
    assert lines[:4] == ["mul(2,3) 6", "don't() 0", "mul(4,5) 0", "mul(2,3) 0"]
    assert len(lines) == 900
    assert "suma 6" in explain(last, 1, 0, 0).text
