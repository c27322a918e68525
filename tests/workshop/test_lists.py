"""Answers that are lists with commas, printed or typed."""

import pytest

from pasoapaso import InputError, generate, solve
from pasoapaso.catalog import find
from pasoapaso.workshop import guess
from pasoapaso.workshop.exam import Exam
from pasoapaso.workshop.values import values
from support.slips import python

PUZZLE = find(2020, 21)
TEXT = generate(2020, 21)
SOLVING = PUZZLE.program.partition("if __name__")[0] + (
    "model = parse(open(0).read().rstrip())\n"
    "a, b = part1(model), part2(model).split(',')\n"
)


def read(output, numeric=False):
    return [value.text for value in values(output, numeric, lists=True)]


@pytest.mark.parametrize(
    ("output", "found"),
    [
        ("3,0,7,", ["3,0,7"]),
        ("out=3,0,7.", ["3,0,7"]),
        ("[3, 0, 7]", ["3,0,7"]),
        ("['3', '0', '7']", ["3,0,7"]),
        ("Part 1: 3, 0, 7", ["3,0,7"]),
        ("3,0,7 123456", ["3,0,7", "123456"]),
        ("3,512,7.0", ["3,512,7.0"]),
        ("307", ["307"]),
        ("(410, (51, 6))", ["410", "51,6"]),
        ("(410, '51,6')", ["410", "51,6"]),
        ("410 51 6", ["410", "51,6"]),
        ("1,410\nab,pb", ["1410", "ab,pb"]),
        ("['pa', 'pta', 'z07']", ["pa,pta,z07"]),
        ("ab, cd", ["ab,cd"]),
        ("abcd", ["abcd"]),
    ],
)
def test_a_list_is_one_value(output, found):
    assert read(output) == found


def test_the_items_of_a_list_are_not_the_other_parts_number():
    assert read("Part 1: 3,0,7 Part 2: 1234 found", numeric=True) == ["1234"]


@pytest.mark.parametrize(
    "printing", ["print(a); print(b)", "print(a, ','.join(b))"]
)
def test_a_list_is_judged_beside_a_number(printing):
    def verdicts(slip):
        exam = Exam(PUZZLE, python(SOLVING + slip + printing), python)
        return [entry["verdict"] for entry in exam.on_theirs(TEXT)["parts"]]

    assert verdicts("") == ["right", "right"]
    assert verdicts("b.reverse()\n") == ["right", "wrong"]


def test_a_typed_list_may_have_spaces_but_no_brackets():
    items = solve(2020, 21, 2, TEXT).split(",")

    def verdict(typed):
        return guess.check(PUZZLE, 2, TEXT, typed, python).verdict

    assert verdict(", ".join(items)) == "right"
    assert verdict(",".join(items[::-1])) == "wrong"
    for typed in str(items), " ".join(items), ",".join(items) + ",":
        with pytest.raises(InputError, match="solo por comas"):
            verdict(typed)
