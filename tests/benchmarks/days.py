"""Every day against the peers: natively, and in WebAssembly."""

from collections import defaultdict

from benchmarks.duel import duel
from benchmarks.report import duration, times, weight
from benchmarks.solvers import Solver

YEAR_OVER_WIM = defaultdict(lambda: 1 / 20, {2020: 1 / 15, 2021: 1 / 40})
LONG_DAY_OVER_WIM = 0.8
LONG_DAY_BYTES = 300e6
DAY_OVER_RUST = {"2020/11": 0.9, "2020/17": 0.2, "2021/14": 6.0}
PYODIDE_SECONDS = defaultdict(lambda: 2, {2020: 1.5, 2021: 1.5})


def native(puzzles, report):
    report.table("Natively", "Day", "Ours", "advent-of-code-wim", "Ratio")
    duels = _duels(puzzles, "native", "wim", report)
    for year, (label, ratio) in _totals(puzzles, duels, report).items():
        report.target(f"{label}, over wim", ratio, YEAR_OVER_WIM[year], times)
    for slug in (puzzle.slug for puzzle in puzzles if puzzle.long_parts):
        result = duels[slug]
        report.target(
            f"{slug}, over wim", result.ratio, LONG_DAY_OVER_WIM, times
        )
        report.target(
            f"{slug}, peak memory (wim: {weight(result.their_bytes)})",
            result.our_bytes or None,
            LONG_DAY_BYTES,
            weight,
        )


def pyodide(puzzles, report):
    report.table(
        "In WebAssembly", "Day", "Pyodide", "advent-of-code-wasm", "Ratio"
    )
    duels = _duels(puzzles, "Pyodide", "Rust", report)
    _totals(puzzles, duels, report)
    for slug, limit in DAY_OVER_RUST.items():
        if slug in duels:
            work = f"{slug} in Pyodide, over Rust"
            report.target(work, duels[slug].ratio, limit, times)
    for year in sorted({puzzle.year for puzzle in puzzles}):
        worst = {
            puzzle.slug: duels[puzzle.slug].our_worst or 0
            for puzzle in puzzles
            if puzzle.year == year and not puzzle.long_parts
        }
        if worst:
            slowest = max(worst, key=worst.get)
            work = f"{year}'s slowest in Pyodide ({slowest}), worst input"
            limit = PYODIDE_SECONDS[year]
            report.target(work, worst[slowest] or None, limit, duration)


def _duels(puzzles, our_name, peer_name, report):
    duels = {}
    with Solver(our_name) as us, Solver(peer_name) as peer:
        for puzzle in puzzles:
            if puzzle.long_parts:
                # In new processes, the peak memory is this day's alone.
                us.stop()
                peer.stop()
            result = duels[puzzle.slug] = duel(puzzle, us, peer, report)
            label = puzzle.slug + " (long)" * bool(puzzle.long_parts)
            _row(report, label, result.ours, result.theirs)
    return duels


def _totals(puzzles, duels, report):
    """Each year's ratio, less its long days and those that a side failed."""
    totals = {}
    for year in sorted({puzzle.year for puzzle in puzzles}):
        days = [p.slug for p in puzzles if p.year == year and not p.long_parts]
        counted = [duels[slug] for slug in days if duels[slug].ratio]
        if len(counted) > 1:
            ours = sum(result.ours for result in counted)
            theirs = sum(result.theirs for result in counted)
            label = f"{year}, {len(counted)} days"
            if len(counted) < len(days):
                label += f" of {len(days)}"
            _row(report, f"**{label}**", ours, theirs)
            totals[year] = label, ours / theirs
    return totals


def _row(report, label, ours, theirs):
    sides = (duration(side) if side else "failed" for side in (ours, theirs))
    report.row(label, *sides, times(ours / theirs) if ours and theirs else "")
