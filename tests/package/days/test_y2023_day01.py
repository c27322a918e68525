"""Names that share a letter, lines with no digit and the state of 2023/01."""

from itertools import product

import pytest

from pasoapaso import InputError, NoSolution, generate, solve
from pasoapaso.catalog import find
from pasoapaso.scenes.staging import stage
from pasoapaso.y2023.day01 import program
from pasoapaso.y2023.day01.program import NUMERALS, WORDS

PUZZLE = find(2023, 1)
# Puts the day in every test id, for `make test DAY=...`.
pytestmark = pytest.mark.parametrize((), [pytest.param(id=PUZZLE.slug)])


def test_the_eight_tangles_share_one_letter_and_give_both_digits():
    tangles = [
        (a + b[shared:], shared, 10 * WORDS[a] + WORDS[b])
        for a, b, shared in product(WORDS, WORDS, range(1, 5))
        if shared < len(b) and a.endswith(b[:shared])
    ]
    assert [shared for _, shared, _ in tangles] == [1] * 8
    for line, _, value in tangles:
        assert solve(2023, 1, 2, line) == program.part2([line]) == value


def test_a_zero_is_a_digit_but_has_no_name():
    assert solve(2023, 1, 1, "a0b7\nc3d0") == 37
    assert solve(2023, 1, 2, "zero4zero") == 44


@pytest.mark.parametrize(
    "part, line, ending",
    [(1, "sixtwo", "parte 2"), (1, "sol", "cifra"), (2, "sol", "cifra")],
)
def test_a_line_with_no_digit_has_no_value(part, line, ending):
    with pytest.raises(NoSolution, match=rf"«{line}».*{ending}\.$"):
        solve(2023, 1, part, f"a1\n{line}")


def test_a_space_is_refused():
    with pytest.raises(InputError, match="Línea 2"):
        solve(2023, 1, 1, "a1\nb 2")


def test_a_shared_letter_is_explained_as_part_of_both_names():
    (grid,) = stage(PUZZLE, "part2", "twone", {})[-1].panels
    assert grid.explain(2, 0).text == "«two» es la primera. «one» es la última."


def test_the_copied_state_has_every_line():
    text = generate(2023, 1, size=30)
    state = stage(PUZZLE, "part2", text, {})[-1].state()
    assert state.split("\n")[1:] == [
        f"{line} {program.calibration(line, NUMERALS | WORDS)}"
        for line in text.split()
    ]
