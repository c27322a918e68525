"""A program written for one input is only tried on inputs akin to it."""

from textwrap import indent

from pasoapaso.catalog import find
from pasoapaso.workshop import cases
from pasoapaso.workshop.exam import Exam
from support.slips import python

PUZZLE = find(2024, 17)
TEXT = PUZZLE.examples["bucle"].input.replace("13685", str(0o113256511))
BY_HAND = """
a, out = int(open(0).read().split()[2]), []
while a:
    b = a % 8 ^ 5
    out.append((b ^ 6 ^ a >> {}) % 8)
    a //= 8
print("Part 1:", ",".join(map(str, out)))
"""


def test_a_counterexample_keeps_the_program_that_was_translated():
    right, wrong = BY_HAND.format("b"), BY_HAND.format("min(b, 6)")
    (entry,) = Exam(PUZZLE, python(wrong), python).on_theirs(TEXT)["parts"]
    found = entry["counterexample"]
    assert len(found["input"]) < len(TEXT) - 4
    assert found["expected"] in python(right)(found["input"], 1).output


def test_an_untidy_input_is_still_compared_as_it_shrinks():
    pipes = find(2023, 10)
    untidy = indent(next(cases.invented(pipes)).text, "    ")
    picky = f"assert ' ' not in open('input').read()\n{pipes.program}"
    report = Exam(pipes, python(picky), python).on_theirs(untidy)
    assert report["layout"] == "untidy"
    assert len(report["parts"][0]["counterexample"]["input"]) < len(untidy)
