"""Which files a module needs, read from its imports without running it.

A day's cache key, its listing and its archive all come from here.
"""

import re
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from builder.paths import PACKAGE, SITE

ROOTS = {"pasoapaso": PACKAGE.parent, "builder": SITE}
# Parsing every file would cost `make serve` seconds on each edit.
IMPORT = re.compile(r"^ *(?:from (\S+) )?import (\([^)]*|.+)", re.MULTILINE)


def reached(starts: Iterable[Path]) -> list[Path]:
    """Those modules, then ours that they import, the nearest first."""
    found = list(starts)
    seen = set(found)
    for path in found:
        for file in _neighbours(path):
            if file not in seen:
                seen.add(file)
                found.append(file)
    return found


def needed(starts: Iterable[Path]) -> set[Path]:
    """All that importing them runs: also each package's `__init__.py`."""
    modules = reached(starts)
    inits = {init for module in modules for init in _packages(module.parent)}
    return {*modules, *reached(inits)}


def day_folder(year: int, day: int) -> Path:
    return PACKAGE / f"y{year}" / f"day{day:02}"


@cache
def day_files(year: int, day: int) -> set[Path]:
    """The day's modules, what they need, and its puzzle.toml."""
    folder = day_folder(year, day)
    return needed(folder.rglob("*.py")) | {folder / "puzzle.toml"}


@cache
def imported(path: Path) -> list[str]:
    """Every dotted name that the file imports, inside functions too."""
    return [
        f"{module}.{name}" if module else name
        for module, names in IMPORT.findall(path.read_text("utf-8"))
        for name in re.findall(r"(?:^\(?|,)\s*([\w.]+)", names)
    ]


@cache
def _neighbours(path: Path) -> list[Path]:
    return list(dict.fromkeys(filter(None, map(_file, imported(path)))))


@cache
def _file(name: str) -> Path | None:
    """Our module of that name, or the one that holds that symbol."""
    parts = name.split(".")
    while parts and parts[0] in ROOTS:
        stem = ROOTS[parts[0]].joinpath(*parts)
        for path in stem.with_suffix(".py"), stem / "__init__.py":
            if path.exists():
                return path
        parts.pop()
    return None


@cache
def _packages(folder: Path) -> list[Path]:
    init = folder / "__init__.py"
    return [init, *_packages(folder.parent)] if init.exists() else []
