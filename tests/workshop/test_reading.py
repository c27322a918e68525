"""Finding the answers in whatever a program prints."""

import pytest

from pasoapaso import generate, solve
from pasoapaso.catalog import find
from pasoapaso.workshop.exam import Exam
from support.slips import python

PUZZLE = find(2020, 10)
TEXT = generate(2020, 10)
SOLVING = """
n = [0] + sorted(map(int, open("input")))
gaps = [y - x for x, y in zip(n, n[1:])] + [3]
ones, threes = gaps.count(1), gaps.count(3)
ways = {0: 1}
for x in n[1:]:
    ways[x] = sum(ways.get(x - d, 0) for d in (1, 2, 3))
a, b = ones * threes, ways[n[-1]]
"""
# Like a real slip, it spares the small inputs.
SLIPS = {1: "a += len(n) > 14\n", 2: "b -= len(n) > 14\n"}
BOTH = [
    "print(a); print(b)",
    "print(a, b)",
    "print((a, b))",
    "print(b); print(a)",
    "print({'part1': a, 'part2': b})",
    "print(f'Part 1: {a}\\nPart 2: {b}')",
    "print(f'Day 10 part one = {a} (12 ms)\\nDay 10 part two = {b} (3 ms)')",
    "print(f'--- Parte 1 ---\\n{a}\\n--- Parte 2 ---\\n{b}')",
    "print(f'1: {a}\\n2: {b}')",
    "print(f'p1={a} p2={b}')",
    "print(f'Part 1: {a}\\nPart 1: {b}')",
    "print(f'Answer: {a:,}.\\nAnswer: {b:,}.')",
    "print(a / 1); print(b); print('time:', 0.0132)",
    "print(f'\\x1b[32m{a}\\x1b[0m\\n\\x1b[1;31m{b}\\x1b[0m')",
    "print(f'{ones} * {threes} = {a}\\nThere are {b} ways to use {len(n)}')",
    "print(f'Part 1: {ones} x {threes} = {a}\\nPart 2: {b} arrangements')",
    "print(f'Part 1: sorting {len(n)} adapters\\n{a}\\nPart 2: go\\n{b}')",
    "print(n); print(ways); print(a); print(b)",
    "print(*n, a, b, sep='\\n')",
    "print(a); print(*ways.values(), b, sep='\\n')",
    "[print('at', i) for i in range(a + 50)]; print(a); print(b)",
    "print(*range(a + 1), sep='\\n'); print('=', b)",
]
ONE = [
    (1, "print(a)"),
    (2, "print(b)"),
    (1, "print(ones, threes); print(a)"),
    (1, "print(a); print(len(n))"),
    (2, "print(len(n) - 1); print(b)"),
    (2, "print(ones); print(threes); print(b)"),
    (2, "print(*ways.values(), b, sep='\\n')"),
    (1, "print('Part 1:', a); print('Part 2:')"),
]


def exam(source, **options):
    return Exam(PUZZLE, python(source), python, **options)


def verdicts(source, **options):
    parts = exam(source, **options).on_theirs(TEXT)["parts"]
    return {entry["part"]: entry["verdict"] for entry in parts}


@pytest.mark.parametrize(
    "printing", [*BOTH, "print(*n, a, *gaps, b, sep='\\n')"]
)
def test_both_parts_are_found(printing):
    assert verdicts(SOLVING + printing) == {1: "right", 2: "right"}


@pytest.mark.parametrize("part", SLIPS)
@pytest.mark.parametrize("printing", BOTH)
@pytest.mark.slow
def test_only_the_wrong_part_is_blamed(printing, part):
    source = SOLVING + SLIPS[part] + printing
    assert verdicts(source) == {part: "wrong", 3 - part: "right"}


@pytest.mark.parametrize(("part", "printing"), ONE)
def test_a_program_may_answer_one_part(part, printing):
    assert verdicts(SOLVING + printing) == {part: "right"}
    assert verdicts(SOLVING + SLIPS[part] + printing) == {part: "wrong"}


@pytest.mark.parametrize("printing", BOTH[:3] + BOTH[5:10])
def test_a_program_that_is_never_right_is_still_read(printing):
    report = exam(SOLVING + "a += 1; b += 1\n" + printing).on_theirs(TEXT)
    for entry in report["parts"]:
        found = entry["counterexample"]
        assert int(found["got"]) == int(found["expected"]) + 1
        assert entry["side"] == "high" and not entry["passes_others"]
    assert len(report["parts"]) == 2


@pytest.mark.parametrize(
    ("printing", "expected"),
    [
        ("print(a); print(b * 4)", "wrong"),
        ("print('Total gaps', a); print('Total ways', b * 3 // 2)", "wrong"),
        ("print('Product', a); print('Ways', b + 1)", "wrong"),
        ("print('Product', a); print('Sum', sum(n))", None),
        ("print('Total gaps', a); print('Total jolts', n[-1])", None),
    ],
)
def test_an_unlabelled_part_that_is_never_right(printing, expected):
    assert verdicts(SOLVING + printing).get(2) == expected


def test_the_count_of_the_others_is_no_answer():
    puzzle = find(2020, 2)
    text = generate(2020, 2)
    valid = f"n = len([*open('input')]); a = {solve(2020, 2, 1, text)}\n"
    source = valid + "print('Total valid', a); print('Total invalid', n - a)"
    parts = Exam(puzzle, python(source), python).on_theirs(text)["parts"]
    assert [(p["part"], p["verdict"]) for p in parts] == [(1, "right")]


def test_a_part_that_is_asked_for_and_missing_is_not_right():
    assert verdicts(SOLVING + "print(a)", parts=[2]) == {2: "wrong"}
    assert verdicts(SOLVING + "print(a)", parts=[1]) == {1: "right"}
    assert verdicts(SOLVING) == {1: "wrong", 2: "wrong"}


def test_a_crash_spares_the_part_already_answered():
    assert verdicts(SOLVING + "print(a); 1 / 0") == {1: "right", 2: "error"}
    assert verdicts(SOLVING + "print(len(n)); [][0]") == {
        1: "error",
        2: "error",
    }


def test_the_reader_can_say_which_value_is_the_answer():
    source = SOLVING + "print('mine', a + 7); print('check', a)"
    choices = exam(source).on_theirs(TEXT)["choices"][1]
    (entry,) = exam(source).on_theirs(TEXT, {1: choices[0]["slot"]})["parts"]
    assert (entry["verdict"], entry["got"]) == ("wrong", choices[0]["value"])
    assert len(entry["counterexample"]["input"]) < 30
