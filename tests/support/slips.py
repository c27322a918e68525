"""One-token slips in programs, and whether the workshop finds each."""

import io
import resource
import signal
import tokenize
from itertools import islice
from pathlib import Path
from random import Random
from time import process_time
from typing import NamedTuple

from pasoapaso.workshop import cases, harness
from pasoapaso.workshop.cases import MOST_CHARACTERS, Case
from pasoapaso.workshop.command.processes import MOST_MEMORY
from pasoapaso.workshop.locating import locate
from pasoapaso.workshop.trial import Trial
from pasoapaso.workshop.verdicts import judge
from support.cases import external_texts, first_example

PROGRAMS = Path(__file__).parents[1] / "programs"
KINS = [
    "< <= >",
    "> >= <",
    "== != <= >=",
    "+ -",
    "+= -= =",
    "* + //",
    "% //",
    "| & ^",
    "<< >>",
    "and or",
    "min max",
    "any all",
    "True False",
    "break continue",
    "set list",
    "sorted list",
    "x y",
    "i j",
]


def _alarm(seconds):
    # The process's own time, so that a busy machine makes nothing slow.
    signal.signal(signal.SIGVTALRM, signal.default_int_handler)
    signal.setitimer(signal.ITIMER_VIRTUAL, seconds)


def python(source):
    """The source as a program that runs in this process, as in the browser."""

    def run(*arguments, **options):
        # A slip can ask for all the machine's memory before its time is up.
        before = resource.getrlimit(resource.RLIMIT_DATA)
        resource.setrlimit(resource.RLIMIT_DATA, (MOST_MEMORY, before[1]))
        try:
            return harness.execute(source, *arguments, alarm=_alarm, **options)
        finally:
            resource.setrlimit(resource.RLIMIT_DATA, before)

    return run


def programs(puzzle):
    """Right programs by name: ours, and those written in strangers' habits."""
    paths = sorted(PROGRAMS.glob(f"{puzzle.year}-{puzzle.day:02}-*.txt"))
    theirs = {path.stem: path.read_text("utf-8") for path in paths}
    return {"program.py": puzzle.program} | theirs


def real_size(puzzle):
    real = external_texts(puzzle, "real")
    return real[0] if real else next(cases.whole(puzzle)).text + "\n"


def slips(source):
    """Each one-token change, as (description, source), in a seeded order."""
    lines, found = source.splitlines(keepends=True), []
    for token in tokenize.generate_tokens(io.StringIO(source).readline):
        (row, start), (_, end), word = token.start, token.end, token.string
        line = lines[row - 1] if word.strip() else ""
        for other in _others(word):
            changed = line[:start] + other + line[end:]
            text = "".join([*lines[: row - 1], changed, *lines[row:]])
            found.append((f"{row}: {changed.strip()}", text))
    Random(0).shuffle(found)
    return found


def _others(word):
    if word.isdigit():
        return [str(n) for n in (int(word) + 1, int(word) - 1) if n >= 0]
    if word in ("not", "abs"):
        return [""]
    kins = (kin.split() for kin in KINS)
    return sorted({w for kin in kins if word in kin for w in kin} - {word})


class Referee:
    """Judges variants of a right program, reading them where it answers."""

    def __init__(self, puzzle, source, text):
        self.puzzle, self.source, self.text = puzzle, source, text
        self.whole = Case(puzzle, text)
        self.ending = text[len(self.whole.text) :]
        trial = Trial(puzzle, python(source), self.ending)
        self.seconds = 0.3 + 2 * trial.run(self.whole, 120).seconds
        self.slots = locate(trial, self.whole, ())
        self.example = Case(puzzle, first_example(puzzle).input)
        if self.failing(source, self.example):
            fair = filter(self._is_passed, islice(cases.invented(puzzle), 50))
            self.example = next(fair)

    def _is_passed(self, case):
        is_fair = all(map(case.is_fair, self.slots))
        return is_fair and not self.failing(self.source, case)

    def failing(self, source, case, parts=(), patience=1):
        trial = Trial(self.puzzle, python(source), self.ending)
        trial.run(case, self.seconds * patience)
        return [
            part
            for part in parts or self.slots
            if judge(trial, case, part, self.slots).name != "right"
        ]

    def sneaky(self, seconds):
        """Slips that pass the example and fail the real-size input."""
        deadline = process_time() + seconds
        for description, source in slips(self.source):
            if process_time() > deadline:
                return
            passes = not self.failing(source, self.example)
            # A slip that only makes the program slower is no failure.
            if passes and (parts := self.failing(source, self.whole, (), 10)):
                yield Slip(description, source, parts)

    def outcome(self, slip, entries):
        """`found` for any failing part, or what went wrong with the first."""
        each = [self._outcome(slip, p, entries.get(p)) for p in slip.parts]
        return "found" if "found" in each else each[0]

    def _outcome(self, slip, part, entry):
        if not entry or entry["verdict"] == "right":
            return "unnoticed"
        if not (example := entry["counterexample"]):
            return "none"
        case = Case(self.puzzle, example["input"])
        if self.failing(self.source, case, [part]):
            return "false"
        if not self.failing(slip.source, case, [part]):
            return "false"
        if len(example["input"]) <= MOST_CHARACTERS:
            return "found"
        is_bulky = hasattr(self.puzzle.module("small"), "SHORTEST")
        return "no fair input fits" if is_bulky else "long"


class Slip(NamedTuple):
    description: str
    source: str
    parts: list[int]
