"""Con qué nombres puede buscar su entrada un programa del que nada sabemos."""

import os
import re
from collections.abc import Iterator
from pathlib import Path

from pasoapaso.catalog import Puzzle

SUFFIX = r"\.(?:txt|in|inp|input|dat|data|csv|aoc)\b"
WITH_SUFFIX = re.compile(rf"[\w./-]{{1,200}}{SUFFIX}(?![.(\w])")
QUOTED = r"""["'`]([\w./-][\w ./:-]{0,200})["'`]"""
OPENED = re.compile(rf"(?i)(?:open|read|file|stream|slurp)[\w ]*\( *{QUOTED}")
TELLING = re.compile(r"(?i)input|entrada|puzzle|(?:^|/)(?:in|real|dat[oa]s?)\b")
# Entre dos trozos de una ruta: `join(dir, "inputs", "7.txt")`.
JOINT = re.compile(r"""["'] *[,/] *["']""")


def usual(puzzle: Puzzle) -> list[str]:
    """Los nombres de siempre."""
    days = dict.fromkeys([f"{puzzle.day}", f"{puzzle.day:02}"])
    stems = [f"{word}{day}" for word in ("", "day", "input") for day in days]
    return [
        *("input", "input.txt", "entrada.txt", "in", "in.txt", "data.txt"),
        *(f"{home}{stem}.txt" for home in ("", "inputs/") for stem in stems),
    ]


def mentioned(code: str) -> Iterator[str]:
    """Lo que en ese código parece el nombre de un archivo de datos."""
    yield from WITH_SUFFIX.findall(code)
    yield from WITH_SUFFIX.findall(JOINT.sub("/", code))
    yield from OPENED.findall(code)
    yield from (
        name
        for name in re.findall(QUOTED, code)
        if re.search(f"{SUFFIX}$", name)
        or (TELLING.search(name) and " " not in name)
    )


def is_data(path: Path) -> bool:
    """Si poner ahí la entrada no pisa una carpeta, un programa o un módulo."""
    if os.path.isdir(path):
        return False
    if path.suffix:
        is_new = not os.path.exists(path)
        return is_new or bool(re.fullmatch(SUFFIX, path.suffix))
    if os.path.exists(path):
        head = path.read_bytes()[:1000]
        return not (head.startswith(b"#!/") or b"\0" in head)
    # Con un archivo «input», `require("./input")` no vería «input.js».
    return not any(os.path.exists(f"{path}.{end}") for end in ("js", "ts"))
