"""Beyond the puzzle's size: ten times the input, and twelve dimensions."""

from benchmarks.inputs import inputs
from benchmarks.report import duration, times, verdict, weight
from benchmarks.solvers import Failure, Solver
from pasoapaso import generate

ROUNDS = 5
BUDGET_SECONDS = 3
# How the job grows when the input is `scale` times larger, and has `added`
# more of the generator's unit. Unless listed, as the input does.
JOBS = {
    # Cells × rounds, and the rounds grow with the side.
    "2020/11": lambda scale, added: scale**1.5,
    "2021/25": lambda scale, added: scale**1.5,
    # Caves × subsets of the small ones.
    "2021/12": lambda scale, added: scale * 2**added,
    # Every pair of lines.
    "2021/18": lambda scale, added: scale**2,
}
# Room for a logarithm, and for data that outgrows the processor's caches.
SLACK = 2


def tenfold(puzzles, report):
    report.table(
        "At ten times the size",
        *("Day", "Size", "Job", "Time", "Growth", "Peak memory", "Growth"),
        "Verdict",
    )
    missed = []
    with Solver("native") as solver:
        for puzzle in puzzles:
            if puzzle.long_parts or puzzle.sizes.tenfold == puzzle.sizes.real:
                continue
            try:
                is_met = _grow(puzzle, solver, report)
            except Failure as failure:
                report.remark(f"{puzzle.slug}, tenfold: {failure}", True)
                is_met = False
            if not is_met:
                missed.append(puzzle.slug)
    work = "Days that grow faster than their job"
    names = f" ({', '.join(missed)})" if missed else ""
    report.target(work + names, len(missed), 0, str)


def _grow(puzzle, solver, report):
    sizes = puzzle.sizes.real, puzzle.sizes.tenfold
    texts = [generate(puzzle.year, puzzle.day, size=size) for size in sizes]
    small, large = _best_times(solver, puzzle, [{"text": t} for t in texts])
    lean, full = (solver.run(puzzle, t, traced=True).bytes for t in texts)
    # Some days are sized by a number in their input, not by its length.
    scale = max(len(texts[1]) / len(texts[0]), sizes[1] / sizes[0])
    job = JOBS.get(puzzle.slug, lambda *_: scale)(scale, sizes[1] - sizes[0])
    is_met = max(large / small, full / lean) <= SLACK * job
    report.row(
        puzzle.slug,
        f"{sizes[0]:,} → {sizes[1]:,}",
        times(job),
        *(duration(large), times(large / small)),
        *(weight(full), times(full / lean)),
        verdict(is_met),
    )
    return is_met


def dimensions(puzzles, report):
    puzzle = next((p for p in puzzles if p.slug == "2020/17"), None)
    if not puzzle:
        return
    common = {"text": inputs(puzzle)[0].text, "parts": [2]}
    jobs = [
        common | {"params": {"dimensions": 12}},
        common | {"params": {"dimensions": 4}, "approach": "naive"},
    ]
    work = "2020/17 in 12 dimensions, over a box scan in 4"
    try:
        with Solver("native") as solver:
            classes, box = _best_times(solver, puzzle, jobs)
    except Failure as failure:
        report.remark(f"{work}: {failure}", True)
        report.target(work, None, 1, times)
        return
    report.table("Dimensions of 2020/17", "Approach", "Dimensions", "Time")
    report.row("`solution.py`", 12, duration(classes))
    report.row("`naive.py`", 4, duration(box))
    report.target(work, classes / box, 1, times)


def _best_times(solver, puzzle, jobs):
    rounds = []
    while len(rounds) < ROUNDS and sum(map(sum, rounds)) < BUDGET_SECONDS:
        rounds.append([solver.run(puzzle, **job).seconds for job in jobs])
    return [min(column) for column in zip(*rounds, strict=True)]
