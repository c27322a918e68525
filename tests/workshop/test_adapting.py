"""Programs run as they are: pasted inputs, and assertions on the example."""

from textwrap import indent

import pytest

from pasoapaso import generate
from pasoapaso.catalog import find
from pasoapaso.workshop.adapting import adapt
from support.slips import python

JOLTS = generate(2020, 10, 1)
NUMBERS = [int(word) for word in JOLTS.split()]
CUPS = generate(2020, 23, 1).strip()
PACKET = generate(2021, 16, 1).strip()
GRID = [[int(c) for c in row] for row in generate(2021, 11, 1).split()]


def said(day, source, given, theirs=None):
    run = adapt(find(*day), source, python, theirs).program(given, 5)
    return run.fault or run.output.strip()


@pytest.mark.parametrize(
    ("literal", "value"),
    [
        (f'"""{JOLTS}"""', "1\n4\n"),
        (f'"""\\\n{JOLTS.strip()}"""', "1\n4"),
        (f'"""\n{indent(JOLTS, "  ")}  """', "\n  1\n  4\n  "),
        (repr(JOLTS), "1\n4\n"),
        (repr(JOLTS.strip() + "  \n"), "1\n4\n"),
        (repr(NUMBERS), [1, 4]),
        ("(" + JOLTS.replace("\n", ",\n") + ")", (1, 4)),
        (repr(JOLTS.split()), ["1", "4"]),
    ],
    ids=range(8),
)
@pytest.mark.parametrize("theirs", [None, JOLTS], ids=["alone", "file"])
def test_a_pasted_input_is_swapped(literal, value, theirs):
    source = f"año = 'ñ'; data = {literal}; print(repr(data))\n1 / 0"
    adapted = adapt(find(2020, 10), source, python, theirs)
    run = adapted.program("1\n4\n", 5)
    assert run.output == f"{value!r}\n"
    assert run.fault.line == source.count("\n") + 1
    assert (adapted.text.split(), adapted.line) == (JOLTS.split(), 1)


@pytest.mark.parametrize(
    ("day", "literal", "given", "shown"),
    [
        ((2020, 15), "[9, 0, 4, 17, 2, 11]", "5,0", "[5, 0]"),
        ((2020, 15), "'9,0,4,17,2,11'", "5,0\n", "5,0"),
        ((2020, 23), repr(CUPS), "21345", "21345"),
        ((2020, 23), CUPS, "21345", "21345"),
        ((2020, 23), str([*map(int, CUPS)]), "213", "[2, 1, 3]"),
        ((2021, 6), f"[{generate(2021, 6, 1)}]", "3,4", "[3, 4]"),
        ((2021, 16), repr(PACKET), "D2", "D2"),
        ((2021, 11), str(GRID), "12\n34", "[[1, 2], [3, 4]]"),
    ],
    ids=range(8),
)
def test_lines_and_grids_are_swapped(day, literal, given, shown):
    assert said(day, f"print({literal})", given) == shown


def test_only_the_input_is_swapped():
    source = (
        f"cups = {CUPS!r}\ntest = '918273645'\nlabels = '123456789'\n"
        "assert max('546372819') == '9'\nprint(cups, test, labels)"
    )
    assert said((2020, 23), source, "21") == "21 918273645 123456789"


def test_a_short_example_stays_in_a_program_that_reads():
    source = "print('918273645', input())"
    assert said((2020, 23), source, "21") == "918273645 21"
    assert adapt(find(2020, 23), source, python).text is None


def test_their_input_is_swapped_even_if_it_is_small():
    assert said((2020, 10), "print([4, 1, 5])", "1", "4\r\n1\r\n5") == "[1]"


TOOLS = """\ufeff\
def load(name):\r
    return [int(line) for line in open(name)]
def total(numbers):
    assert min(numbers) > 0
    return sum(numbers)
"""


@pytest.mark.parametrize(
    "check",
    [
        "assert total(load('test.txt')) == 35",
        "assert 35 == total(\n  load('7a.in')), 'mal'",
        "ex = load('ejemplo'); real = load('input')\nassert len(ex) == 11",
        "with open('sample1') as f:\n  got = f.read()\nassert got == 'x'",
        "def check(name, want):\n  got = total(load(name))\n"
        "  assert got == want\ncheck('example.txt', 35)",
        "for name, want in [('a', 35)]: assert total(load(name)) == want",
        "def test():\n  assert sum(load(SMALL)) == 35\nSMALL = 'ex1'\ntest()",
        "got = total(load('input'))\nassert got == 2080",
    ],
)
def test_an_assertion_on_another_text_is_skipped(check):
    source = f"{TOOLS}{check}\nprint(total(load('input')))"
    assert said((2020, 10), source, "1\n4\n") == "5"


@pytest.mark.parametrize(
    "check",
    [
        "assert total([1, 2]) == 4000",
        "example = [1, 2]\nassert total(example) == 4",
        "data = load('test'); data = load('input')\nassert len(data) == 100",
        "total(load('test.txt') + [0])",
        "for n in load('input'): assert n == 1",
    ],
)
def test_other_assertions_count(check):
    assert said((2020, 10), TOOLS + check, "1\n4\n").name == "AssertionError"


def test_a_syntax_error_is_left_for_the_run():
    assert said((2020, 10), "x = 1\ny = (", "1")[::3] == ("syntax", 2)
