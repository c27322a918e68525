"""The schematic: crowded sheets that real inputs never have, and the scenes."""

from random import Random

import pytest

from pasoapaso import InputError, solve
from pasoapaso.catalog import find
from pasoapaso.scenes.staging import explain, stage
from pasoapaso.y2023.day03 import program

PUZZLE = find(2023, 3)


def test_crowded_sheets_are_read_as_the_program_reads_them():
    rng = Random(1)
    for _ in range(200):
        width, height = rng.randint(1, 7), rng.randint(1, 6)
        rows = (
            "".join(rng.choices("..0127**-", k=width)) for _ in range(height)
        )
        text = "3" + "\n".join(rows)[1:]
        numbers = program.parse(text)
        assert solve(2023, 3, 1, text) == program.part1(numbers)
        assert solve(2023, 3, 2, text) == program.part2(numbers)


@pytest.mark.parametrize(
    ("text", "answers"),
    [
        ("2*3*4", [9, 18]),  # One number in two gears.
        ("2.3\n.*.\n4..", [9, 0]),  # Three numbers are no gear.
        ("*.1\n2..", [2, 0]),  # Rows do not run into each other.
        ("12.\n.34", [0, 0]),  # A digit is no symbol.
    ],
)
def test_edges_of_the_rules(text, answers):
    assert [solve(2023, 3, part, text) for part in (1, 2)] == answers


def test_no_number_and_an_endless_one_are_refused():
    with pytest.raises(InputError, match="ningún número"):
        solve(2023, 3, 1, ".*.")
    with pytest.raises(InputError, match="100 cifras") as caught:
        solve(2023, 3, 1, "*" * 101 + "\n" + "7" * 101)
    assert caught.value.line == 2


def test_cells_explain_themselves_and_the_state_lists_every_star():
    last = stage(PUZZLE, "part2", "12.5.\n..*..\n*...9", {})[-1]
    assert explain(last, 0, 1, 0).text == "El 12 toca «*»."
    assert explain(last, 0, 4, 2).text == "El 9 no toca nada."
    assert explain(last, 0, 2, 1).text == "Un engranaje: 12 × 5 = 60."
    assert last.state().split("\n")[1:] == ["(2, 1): [12, 5]", "(0, 2): []"]
