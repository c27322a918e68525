"""One-token slips in right programs, hunted by the command and by the page."""

import json
import re
import subprocess
import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from itertools import chain, islice
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import NamedTuple

from playwright.sync_api import expect

from benchmarks import pages
from benchmarks.report import duration
from support.reader import Reader
from support.slips import Referee, Slip, programs, real_size
from support.workshop import Workshop
from tools.hosting import build, serving

SLIPS_A_PROGRAM = 2
SEARCH_SECONDS = 8
MOST_MISSED = 0.05
MEDIAN_SECONDS = {"Command": 5, "Page": 10}


class Subject(NamedTuple):
    """A right program, with slips that only a real-size input shows."""

    name: str
    referee: Referee
    slips: list[Slip]


def workshop(puzzles, report):
    with ProcessPoolExecutor() as pool:
        subjects = list(chain.from_iterable(pool.map(_subjects, puzzles)))
    columns = "Right programs", "Blamed", "Slips", "Days", "Found", "Median"
    report.table("The workshop", "Through", *columns, "Slowest")
    _measure("Command", _by_command, subjects, report)
    expect.set_options(timeout=pages.PATIENCE_MS)
    with TemporaryDirectory() as folder, pages.browser() as browser:
        build(Path(folder), "--quiet")
        with serving(Path(folder)) as address:
            _measure("Page", _Page(browser, address), _few(subjects), report)


def _subjects(puzzle):
    subjects = []
    for name, source in programs(puzzle).items():
        referee = Referee(puzzle, source, real_size(puzzle))
        slips = islice(referee.sneaky(SEARCH_SECONDS), SLIPS_A_PROGRAM)
        subjects.append(Subject(name, referee, list(slips)))
    return subjects


def _few(subjects):
    """A page is slow to set up, so it gets one program a day, and one slip."""
    chosen = {}
    for subject in sorted(subjects, key=lambda subject: bool(subject.slips)):
        slug = subject.referee.puzzle.slug
        chosen[slug] = subject._replace(slips=subject.slips[:1])
    return [chosen[slug] for slug in sorted(chosen)]


def _measure(way, examine, subjects, report):
    outcomes, seconds, days, blamed = Counter(), [], set(), 0
    for name, referee, slips in subjects:
        where = f"{way}, {referee.puzzle.slug}, {name}"
        entries, _ = examine(referee, referee.source)
        if {entry["verdict"] for entry in entries.values()} != {"right"}:
            blamed += 1
            report.remark(f"{where}: called wrong", is_our_fault=True)
        for slip in slips:
            entries, elapsed = examine(referee, slip.source)
            outcome = referee.outcome(slip, entries)
            outcomes[outcome] += 1
            seconds.append(elapsed)
            days.add(referee.puzzle.slug)
            if outcome != "found":
                report.remark(f"{where}, line `{slip.description}`: {outcome}")
    found, total = outcomes["found"], outcomes.total()
    times = map(duration, (median(seconds or [0]), max(seconds, default=0)))
    report.row(way, len(subjects), blamed, total, len(days), found, *times)
    missed = 1 - found / total if total else None
    work = f"{way}: slips with no true, small counterexample"
    report.target(work, missed, MOST_MISSED, "{:.1%}".format)
    possible = total - outcomes["no fair input fits"]
    missed = 1 - found / possible if possible else None
    work = f"{way}: the same, where a fair input fits in 700 characters"
    report.target(work, missed, MOST_MISSED, "{:.1%}".format)
    typical = median(seconds) if seconds else None
    report.target(f"{way}: median hunt", typical, MEDIAN_SECONDS[way], duration)
    report.target(f"{way}: right programs called wrong", blamed, 0, str)


def _by_command(referee, source):
    """Each part's entry, and the seconds from the order to its report."""
    day = map(str, (referee.puzzle.year, referee.puzzle.day))
    with TemporaryDirectory() as folder:
        text, program = Path(folder, "mia.txt"), Path(folder, "mio.py")
        text.write_text(referee.text, "utf-8")
        program.write_text(source, "utf-8")
        order = [sys.executable, "-m", "pasoapaso", *day, text]
        order += ["--probar", program, "--json"]
        start = perf_counter()
        said = subprocess.run(order, stdout=subprocess.PIPE, check=False)
    parts = json.loads(said.stdout)["parts"]
    return {entry["part"]: entry for entry in parts}, perf_counter() - start


class _Page:
    """The same in a fresh profile, from the press of the button."""

    def __init__(self, browser, address):
        self.browser, self.address = browser, address

    def __call__(self, referee, source):
        with pages.cold_page(self.browser) as page:
            page.context.grant_permissions(["clipboard-write"])
            bench = Workshop(Reader(page, self.address), referee.puzzle.slug)
            bench.give(referee.text)
            bench.write(source)
            start = perf_counter()
            bench.press("Probar mi programa")
            elapsed = perf_counter() - start
            return _entries(bench), elapsed


def _entries(bench):
    """What the page shows: each verdict, and one part's counterexample."""
    entries = {
        part: {"verdict": verdict, "counterexample": None}
        for part, judged in enumerate(bench.report.locator(".judged").all(), 1)
        if (verdict := judged.get_attribute("data-verdict"))
    }
    for text in bench.counterexample.all_text_contents():
        title = bench.report.locator(".finding h3").first.text_content()
        part = int(re.search(r"\d", title)[0])
        entries[part]["counterexample"] = {"input": text}
    return entries
