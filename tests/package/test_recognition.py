"""Another day's input is named, from a table and without that day's code."""

import json
import os
import subprocess
import sys

import pytest

from pasoapaso import generate, recognition
from pasoapaso.catalog import find
from pasoapaso.review import review
from support.cases import PUZZLES, ROOT, each_puzzle, whole_inputs

SEATING = find(2020, 11)


@pytest.fixture
def add_days(monkeypatch):
    """Adds days of 2030 with these shapes to a table that came as JSON."""

    def add(*shapes):
        table = json.loads(json.dumps(recognition.shapes()))
        for day, shape in enumerate(shapes, start=1):
            row = recognition.Day(2030, day, f"2030/0{day}", "Otro", shape)
            table.append(row._asdict())
        monkeypatch.setattr(recognition, "shapes", lambda: table)

    return add


@each_puzzle
def test_a_whole_input_is_recognized_on_another_day(puzzle):
    elsewhere = PUZZLES[PUZZLES.index(puzzle) - 1]
    for text in whole_inputs(puzzle):
        assert review(elsewhere, text).other_day.slug == puzzle.slug


@pytest.mark.parametrize(
    "chosen, owner",
    [
        ((2021, 1), (2020, 1)),
        ((2021, 1), (2020, 9)),
        ((2020, 10), (2021, 1)),
        ((2021, 7), (2021, 6)),
        ((2021, 7), (2020, 15)),
        ((2021, 9), (2021, 15)),
        ((2021, 15), (2021, 9)),
    ],
)
def test_it_is_recognized_even_where_it_can_be_read(chosen, owner):
    assert review(find(*chosen), generate(*owner)).other_day[:2] == owner


def test_a_short_text_is_recognized_by_its_format():
    orders = "forward 3\ndown 2\nup 1\nforward 9"
    assert review(SEATING, orders).other_day.slug == "2021/02"


@pytest.mark.parametrize(
    "text", ["", "L?", "¿qué?" * 20, "?" * 70_000, "12\n" * 30, "LL\nL\n" * 9]
)
def test_garbage_and_common_formats_are_no_other_days_input(text):
    assert review(SEATING, text) == (False, [], None, None)


def test_a_very_long_input_is_recognized(add_days):
    add_days({"line": "[%&]+", "lines": 300, "width": 600})
    text = ("%&" * 300 + "\n") * 300
    assert review(SEATING, text).other_day.slug == "2030/01"


def test_days_may_share_a_shape(add_days):
    add_days(SEATING.shape._asdict())
    room = generate(2020, 11)
    assert review(SEATING, room) == (True, [], None, None)
    found = review(find(2020, 12), room)
    assert found.other_day is None
    assert "2020/11" in found.warnings[0] and "2030/01" in found.warnings[0]


def test_no_other_day_is_imported():
    program = """
import sys
from pasoapaso.catalog import find
from pasoapaso.review import review
print(review(find(2020, 11), "forward 3\\n" * 1000).other_day.slug)
print(*{name[10:21] for name in sys.modules if ".day" in name})
"""
    env = os.environ | {"PYTHONPATH": str(ROOT / "pysrc")}
    output = subprocess.check_output([sys.executable, "-c", program], env=env)
    assert output.split() == [b"2021/02", b"y2020.day11"]
