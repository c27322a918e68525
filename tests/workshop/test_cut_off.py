"""Hunts for programs that one of our limits stops on a real-size input."""

import pytest

from pasoapaso import generate
from pasoapaso.catalog import find
from pasoapaso.workshop.exam import Exam
from pasoapaso.workshop.hunt import ENDLESS_SECONDS
from pasoapaso.workshop.messages import FINISHES_WRONG, NOT_FOUND, told
from pasoapaso.workshop.runs import Fault, Run
from support.slips import python

GREEDY = """
depths = [int(line) for line in open("input")]
rises = sum(a < b for a, b in zip(depths, depths[1:]))
bytearray(2**60 * (len(depths) >= 300))
"""


@pytest.fixture(autouse=True)
def short_hunts(monkeypatch):
    monkeypatch.setattr("pasoapaso.workshop.hunt.MOST_TRIES", 20)


def hunted(ending, runner=python):
    exam = Exam(find(2021, 1), runner(GREEDY + ending), python, parts=[1])
    entry = told(exam.on_theirs(generate(2021, 1, size=300)))["parts"][0]
    assert entry["verdict"] == "error"
    return entry


@pytest.mark.slow
@pytest.mark.parametrize(
    "ending",
    [
        "print(rises + (len(depths) > 25))",
        "print('Parte 1:', rises + (len(depths) > 7))",
    ],
)
def test_it_is_shown_a_small_input_on_which_it_ends_wrong(ending):
    entry = hunted(ending)
    small = entry["counterexample"]
    assert len(small["input"]) < 700
    assert int(small["got"]) == int(small["expected"]) + 1
    assert entry["notes"] == [FINISHES_WRONG]


@pytest.mark.slow
@pytest.mark.parametrize(
    "answer", ["rises", "rises if len(depths) == 300 else -1"]
)
def test_one_that_may_be_right_at_real_size_is_not_blamed(answer):
    entry = hunted(f"print('Parte 1:', {answer})")
    assert (entry["counterexample"], entry["notes"]) == (None, [NOT_FOUND])


def test_an_endless_loop_is_one_failure_whichever_limit_ends_it():
    small = hunted("while True: print('.' * 10**6)")["counterexample"]
    assert small["fault"]["kind"] == "flood"
    assert len(small["input"]) < 700


@pytest.mark.slow
def test_a_small_input_that_is_only_slow_does_not_hide_a_wrong_one():
    def sluggish(source):
        def run(text, seconds):
            if len(text.split()) > 20 and seconds < ENDLESS_SECONDS:
                return Run("", Fault("slow"), seconds)
            return python(source)(text, seconds)

        return run

    entry = hunted("print('Parte 1:', rises + (len(depths) == 13))", sluggish)
    assert len(entry["counterexample"]["input"].split()) == 13


@pytest.mark.slow
def test_chance_hits_on_the_other_part_do_not_outweigh_a_label():
    source = GREEDY + "print('Parte 1:', rises + (len(depths) > 9))"
    exam = Exam(find(2021, 1), python(source), python)
    first, second = exam.on_theirs(generate(2021, 1, size=300))["parts"]
    assert len(first["counterexample"]["input"].split()) > 9
    assert second["counterexample"] is None
