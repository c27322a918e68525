"""Ten times a real input is admitted, and what is past a limit is refused.

The caps on memory and processor time only turn a runaway into a failure.
"""

import itertools
import json
import os
import subprocess
import sys
from importlib.util import find_spec
from inspect import getfullargspec

import pytest

from pasoapaso import generate, limits, progress, solve
from pasoapaso.errors import TooLarge, UsageError
from pasoapaso.runner import resolve
from support.cases import ROOT, each_puzzle, first_example, quick_params

MEMORY_CAP = 1000 * limits.MEGABYTE
CAPPED = """
import json, resource, sys
from pasoapaso import InputError, NoSolution, solve

memory, seconds, calls = json.load(sys.stdin)
if sys.platform == "linux":
    resource.setrlimit(resource.RLIMIT_AS, (memory, memory))
resource.setrlimit(resource.RLIMIT_CPU, (seconds, seconds))
for year, day, part, text, params in calls:
    try:
        solve(year, day, part, text, **params)
        print("answer")
    except (InputError, NoSolution) as error:
        print(type(error).__name__)
"""


def capped(puzzle, calls, seconds):
    """How each (part, text, params) ends, all in one capped process."""
    calls = [(puzzle.year, puzzle.day, *call) for call in calls]
    done = subprocess.run(
        [sys.executable, "-c", CAPPED],
        input=json.dumps([MEMORY_CAP, seconds, calls]),
        env=os.environ | {"PYTHONPATH": str(ROOT / "pysrc")},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stderr or "It hit the processor cap."
    return done.stdout.split()


@pytest.mark.slow
@each_puzzle
def test_ten_times_a_real_input_is_admitted(puzzle):
    text = generate(puzzle.year, puzzle.day, size=puzzle.sizes.tenfold)
    calls = [
        (part, text, quick_params(puzzle, part))
        if part in puzzle.long_parts
        else (part, text, {})
        for part in puzzle.parts
    ]
    assert capped(puzzle, calls, seconds=120) == ["answer"] * len(calls)


@each_puzzle
def test_what_is_past_a_limit_is_refused_at_once(puzzle):
    text = first_example(puzzle).input
    too_long = text * (limits.MAX_CHARACTERS // len(text) + 1)
    with pytest.raises(TooLarge):
        solve(puzzle.year, puzzle.day, 1, too_long)
    for part in puzzle.parts:
        for name in puzzle.defaults(part):
            allowed = puzzle.params[name]
            for value in allowed.min - 1, allowed.max + 1:
                with pytest.raises(UsageError):
                    solve(puzzle.year, puzzle.day, part, text, **{name: value})


@pytest.mark.slow
@each_puzzle
def test_a_number_of_thousands_of_digits_is_never_a_crash(puzzle):
    """It runs apart because this suite lifts Python's limit on `int(text)`."""
    text = first_example(puzzle).input
    digits = [at for at, symbol in enumerate(text) if symbol.isdigit()]
    if not digits:
        pytest.skip("This day's input has no numbers.")
    calls = [
        (1, text[:at] + "1" * 5000 + text[at:], quick_params(puzzle, 1))
        for at in (digits[0], digits[-1])
    ]
    assert len(capped(puzzle, calls, seconds=10)) == len(calls)


@each_puzzle
def test_ranges_include_their_ends_and_sizes_stop_at_theirs(puzzle):
    for part in puzzle.parts:
        for name in puzzle.defaults(part):
            for value in puzzle.params[name].min, puzzle.params[name].max:
                assert resolve(puzzle, part, {name: value})[name] == value
    for size in puzzle.sizes.min - 1, puzzle.sizes.tenfold + 1:
        with pytest.raises(UsageError, match="tamaño"):
            generate(puzzle.year, puzzle.day, size=size)


@pytest.mark.parametrize(
    ("cost", "limit", "unit"),
    [
        ("memory", limits.MAX_MEMORY, "MB"),
        ("operations", limits.OPERATIONS_PER_MINUTE, "minuto"),
    ],
)
def test_work_is_afforded_up_to_the_limit(cost, limit, unit):
    limits.afford("Contar", **{cost: limit})
    for amount in limit + 1, 2**50_000:
        with pytest.raises(TooLarge, match=f"^Contar .* {unit}") as refusal:
            limits.afford("Contar", **{cost: amount})
        assert len(str(refusal.value)) < 120


def test_a_meter_spends_its_whole_budget_and_no_more():
    meter = limits.Meter("no acaba.", budget=3000, usual=500)
    seen, reports = [], []
    with (
        progress.listening(reports.append),
        pytest.raises(TooLarge, match="No acaba"),
    ):
        for turn in meter.watch(itertools.count(), each=3):
            seen.append(turn)
    assert seen == list(range(1000))
    assert reports == sorted(reports) and 0.9 < reports[-1] < 1


def test_batches_hold_every_turn_once():
    assert [*map(list, progress.batches(range(3, 8), 2))] == [
        [3, 4],
        [5, 6],
        [7],
    ]


@each_puzzle
def test_estimates_take_the_keywords_of_what_they_estimate(puzzle):
    """A misnamed estimate would never be consulted."""
    name = f"{puzzle.module('solution').__package__}.costs"
    if not find_spec(name):
        pytest.skip("This day has no estimates.")
    parts = {f"part{part}": part for part in puzzle.parts}
    if puzzle.ladder:
        parts |= dict.fromkeys(puzzle.approaches, puzzle.ladder.part)
    for label, estimate in vars(puzzle.module("costs")).items():
        if getattr(estimate, "__module__", None) == name:
            keywords = set(getfullargspec(estimate).kwonlyargs)
            assert keywords == set(puzzle.defaults(parts[label]))
