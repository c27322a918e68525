"""`make bench`. The method is in docs/manual/performance.md."""

import os
import platform
import re
import subprocess
import sys
from argparse import ArgumentParser
from pathlib import Path

from benchmarks import articles, days, growth, inputs, startup, workshop
from benchmarks.report import Report
from pasoapaso import puzzles

SECTIONS = {
    "native": days.native,
    "pyodide": days.pyodide,
    "tenfold": growth.tenfold,
    "dimensions": growth.dimensions,
    "startup": startup.startup,
    "articles": articles.articles,
    "workshop": workshop.workshop,
}


def main():
    parser = ArgumentParser(prog="make bench")
    parser.add_argument("--days", nargs="*", help="such as 2020 or 2020/11")
    parser.add_argument("--sections", nargs="*", choices=SECTIONS)
    arguments = parser.parse_args()
    wanted = set(arguments.days or [])
    names = {each.slug: {each.slug, str(each.year)} for each in puzzles()}
    if unknown := wanted.difference(*names.values()):
        parser.error(f"not in the catalogue: {', '.join(sorted(unknown))}")
    chosen = [p for p in puzzles() if not wanted or wanted & names[p.slug]]

    print(conditions())
    report = Report()
    try:
        for name in arguments.sections or SECTIONS:
            SECTIONS[name](chosen, report)
    finally:
        report.finish()
    return int(report.is_wrong)


def conditions():
    node = subprocess.check_output(["node", "--version"], text=True).strip()
    kind = "real" if inputs.FOLDER else "generated"
    return (
        f"Measured on {kind} inputs: {processor()}, {os.cpu_count()} cores, "
        f"load average {os.getloadavg()[0]:.1f}, {platform.system()}, "
        f"CPython {platform.python_version()}, Node {node.lstrip('v')}."
    )


def processor():
    info = Path("/proc/cpuinfo")
    text = info.read_text() if info.exists() else ""
    model = re.search(r"model name\s*: (.+)", text)
    return model[1] if model else platform.machine()


if __name__ == "__main__":
    sys.exit(main())
