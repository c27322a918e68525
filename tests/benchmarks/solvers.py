"""The four solvers, each in a process of its own that can be given up on."""

import json
import os
import select
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

from builder.paths import CACHE, PACKAGE, SITE

HERE = Path(__file__).resolve().parent
PEERS = CACHE / "peers"
SCRATCH = CACHE / "bench"
TIME_LIMIT = int(os.environ.get("TIME_LIMIT") or 180)
TIMEOUT = f"no answer in {TIME_LIMIT} s"

WORKER = HERE / "worker.py"
IN_PYODIDE = "node", SITE / "builder" / "in-pyodide.mjs"
RUST = PEERS / "wasm" / "node_modules" / "advent-of-code-wasm"
COMMANDS = {
    "native": (sys.executable, WORKER, "ours", PACKAGE.parent),
    "wim": (PEERS / "wim" / "bin" / "python", WORKER, "wim"),
    "Pyodide": (*IN_PYODIDE, WORKER, "ours", f"/host{PACKAGE.parent}"),
    "Rust": ("node", HERE / "worker.mjs", RUST),
}
SETTINGS = {
    # NumPy's idle threads spin, which would count against the peer.
    "OMP_NUM_THREADS": "1",
    "PYTHONHASHSEED": "0",
    # Keeps the peer's client library away from the user's own session token.
    "AOCD_DIR": str(SCRATCH),
    "AOCD_CONFIG_DIR": str(SCRATCH),
}


class Failure(Exception):
    """The solver raised, died or ran out of time."""

    @property
    def is_timeout(self):
        return str(self) == TIMEOUT


class Result(NamedTuple):
    seconds: float = 0
    answers: list[str] | None = None
    bytes: int = 0


class Solver:
    """Starts on its first job, and afresh after a failure or a `stop`."""

    def __init__(self, name):
        self.name = name
        self.process = None

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()

    def run(self, puzzle, text, parts=None, **options):
        """Options: `params`, an `approach`, and `traced` to count memory."""
        job = {"params": {}, "approach": None, "traced": False} | options
        job |= {"year": puzzle.year, "day": puzzle.day, "text": text}
        reply = self._ask(job | {"parts": parts or puzzle.parts})
        if "error" in reply:
            # A panic leaves WebAssembly's memory in no fit state.
            self.stop()
            raise Failure(reply["error"].splitlines()[0][:160])
        return Result(**reply)

    def stop(self):
        if self.process:
            self.process.kill()
            self.process.communicate()
            self.process = None

    def _ask(self, job):
        process = self.process = self.process or self._start()
        try:
            print(json.dumps(job), file=process.stdin, flush=True)
        except BrokenPipeError:
            return {"error": "its process had died"}
        if not select.select([process.stdout], [], [], TIME_LIMIT)[0]:
            return {"error": TIMEOUT}
        line = process.stdout.readline()
        try:
            return json.loads(line)
        except ValueError:
            return {"error": line.strip() or f"it died; see {self.name}.log"}

    def _start(self):
        SCRATCH.mkdir(parents=True, exist_ok=True)
        with (SCRATCH / f"{self.name}.log").open("a") as log:
            return subprocess.Popen(
                COMMANDS[self.name],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=log,
                text=True,
                cwd=SCRATCH,
                env={"PATH": os.environ["PATH"]} | SETTINGS,
            )
