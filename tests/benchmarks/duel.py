"""One day, ours against a peer's, taking turns on the same inputs."""

from statistics import mean
from typing import NamedTuple

from benchmarks.inputs import inputs
from benchmarks.solvers import Failure

ROUNDS = 7
# No new turn starts once the pair has computed for this long on a day.
BUDGET_SECONDS = 4


class Duel(NamedTuple):
    """Each side's mean over the inputs of its best time; None if it failed."""

    ours: float | None
    theirs: float | None
    our_worst: float | None
    our_bytes: int
    their_bytes: int

    @property
    def ratio(self):
        return self.ours / self.theirs if self.ours and self.theirs else None


def duel(puzzle, us, peer, report):
    best = {us: {}, peer: {}}
    peak = {us: 0, peer: 0}
    failed = set()
    spent = 0
    for case in inputs(puzzle) * ROUNDS:
        answers = {}
        for solver in us, peer:
            if (solver, case.name) in failed:
                continue
            try:
                result = solver.run(puzzle, case.text)
            except Failure as failure:
                where = f"{puzzle.slug}, {case.name}: {solver.name}"
                report.remark(f"{where} failed: {failure}", solver is us)
                failed.add((solver, case.name))
                spent += BUDGET_SECONDS * failure.is_timeout
                continue
            before = best[solver].get(case.name, result.seconds)
            best[solver][case.name] = min(before, result.seconds)
            peak[solver] = max(peak[solver], result.bytes)
            answers[solver.name] = result.answers
            spent += result.seconds
        _check(puzzle, case, answers, us.name, report)
        if spent >= BUDGET_SECONDS:
            break
    return Duel(*_summary(best[us], best[peer]), peak[us], peak[peer])


def _summary(ours, theirs):
    worst = max(ours.values(), default=None)
    if shared := ours.keys() & theirs.keys():
        means = (mean(side[name] for name in shared) for side in (ours, theirs))
        return *means, worst
    return mean(ours.values()) if ours else None, None, worst


def _check(puzzle, case, answers, our_name, report):
    judge = "answers.json" if case.answers else our_name
    expected = case.answers or answers.get(our_name)
    for name, given in answers.items():
        if expected and given != expected:
            report.remark(
                f"{puzzle.slug}, {case.name}: {name} answers {given}, "
                f"and {judge} says {expected}.",
                is_our_fault=name == our_name,
            )
