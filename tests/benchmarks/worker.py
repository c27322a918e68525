"""Times one Python solver: `worker.py ours PYSRC` or `worker.py wim`.

Reads a job per line and writes a result per line, both as JSON. It runs in the
peer's environment and in Pyodide too, so it imports nothing of the project's.
"""

import gc
import json
import sys
import time
import tracemalloc
from pathlib import Path

# A quick job is repeated for this long, so that the processor's caches warm up.
BURST_SECONDS = 0.03
# Beyond this, imports are too small a share to be worth another run.
LONG_SECONDS = 5

if sys.platform == "emscripten":
    import js

    def cpu_seconds():
        # Pyodide's own `process_time` is the wall clock.
        usage = js.process.cpuUsage()
        return (usage.user + usage.system) / 1e6
else:
    cpu_seconds = time.process_time


def ours(job):
    from pasoapaso import catalog, race, solve

    year, day, text, params = (
        job["year"],
        job["day"],
        job["text"],
        job["params"],
    )
    if approach := job["approach"]:
        puzzle = catalog.find(year, day)
        parts = (puzzle.part(part, approach) for part in job["parts"])
        model = race.model_for(puzzle, approach, text)
        return [run(model, **params) for run in parts]
    return [solve(year, day, part, text, **params) for part in job["parts"]]


def wim(job):
    from aoc_wim import plugin

    # It runs the day's script from the top, and always does both parts.
    answers = plugin(job["year"], job["day"], job["text"].rstrip("\n"))
    return [answers[part - 1] for part in job["parts"]]


def forget():
    """Empties the caches of the peer's helpers, which outlive its scripts."""
    for name, module in list(sys.modules.items()):
        if name.startswith("aoc_wim"):
            for value in list(vars(module).values()):
                if hasattr(type(value), "cache_clear"):
                    value.cache_clear()


def timed(solver, job):
    forget()
    cpu, wall = cpu_seconds(), time.perf_counter()
    answers = solver(job)
    wall, cpu = time.perf_counter() - wall, cpu_seconds() - cpu
    # Other processes inflate one clock, and Node's compiler threads the other.
    return min(cpu, wall), list(map(str, answers))


def best_of_burst(solver, job):
    gc.collect()
    modules = len(sys.modules)
    seconds, answers = timed(solver, job)
    is_cold = len(sys.modules) > modules and seconds < LONG_SECONDS
    times = [] if is_cold else [seconds]
    while sum(times) < BURST_SECONDS:
        seconds, again = timed(solver, job)
        if again != answers:
            raise ValueError(f"answered {answers}, and then {again}")
        times.append(seconds)
    return {"seconds": min(times), "answers": answers, "bytes": resident()}


def allocated(solver, job):
    tracemalloc.start()
    try:
        solver(job)
        return {"bytes": tracemalloc.get_traced_memory()[1]}
    finally:
        tracemalloc.stop()


def resident():
    """The most memory that this process has held, in bytes."""
    if sys.platform == "emscripten":
        import pyodide_js

        return pyodide_js._module.HEAPU8.length
    if sys.platform == "linux":
        # There, `ru_maxrss` starts from the parent's.
        status = Path("/proc/self/status").read_text()
        return int(status.split("VmHWM:")[1].split()[0]) * 1024
    import resource

    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss


def main(name, *path):
    sys.path[:0] = path
    sys.set_int_max_str_digits(0)
    solver = {"ours": ours, "wim": wim}[name]
    for line in iter(sys.stdin.readline, ""):
        job = json.loads(line)
        measure = allocated if job["traced"] else best_of_burst
        try:
            result = measure(solver, job)
        except Exception as error:
            result = {"error": f"{type(error).__name__}: {error}"}
        print(json.dumps(result), flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
