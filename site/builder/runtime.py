"""What a browser downloads to run our Python: Pyodide, a core and a day."""

import json
import subprocess
import sys
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from builder.cache import digest, digest_files, write_whole
from builder.imports import day_files, imported, needed
from builder.paths import CACHE, NODE_MODULES, PACKAGE, SITE
from pasoapaso import Puzzle, puzzles, recognition

PYODIDE = NODE_MODULES / "pyodide"
RUNNER = SITE / "builder" / "in-pyodide.mjs"
PRECOMPILE = SITE / "builder" / "precompile.py"

# What readers' programs often import. The rest of the library stays as source.
USUAL_IMPORTS = """
    argparse ast bisect copy dataclasses enum fileinput fractions graphlib
    logging operator pathlib pprint queue statistics string textwrap typing
    encodings.utf_8_sig
"""

# What precompile.py puts in an archive: modules of the standard library, or
# texts by their name inside it.
Contents = list[str] | dict[str, str]


def pyodide_command(script: Path, *arguments: object) -> list[str]:
    """The command that has Pyodide run the script under Node."""
    return ["node", *map(str, [RUNNER, script, *arguments])]


class Runtime:
    """The files to publish for some days, under names with a content hash."""

    def __init__(self, days: Iterable[Puzzle]) -> None:
        core = needed([PACKAGE / "web.py"])
        workshop = needed([PACKAGE / "workshop" / "web.py"])
        shapes = f"pasoapaso/{recognition.READY_MADE.name}"
        archives: dict[str, Contents] = {
            "stdlib": _standard_imports(core),
            "core": _texts(core) | {shapes: json.dumps(recognition.shapes())},
            "library": [
                *_standard_imports(core | workshop),
                *USUAL_IMPORTS.split(),
                "*",
            ],
            "workshop": _texts(workshop - core),
        }
        for puzzle in days:
            own = day_files(puzzle.year, puzzle.day) - core
            archives[puzzle.slug] = _texts(own)
        self.paths = _precompiled(archives) | {
            "wasm": PYODIDE / "pyodide.asm.wasm",
            "glue": PYODIDE / "pyodide.asm.mjs",
        }

    def files(self) -> dict[str, Path]:
        """Each file, by its address in the site."""
        return {f"assets/{self._name(n)}": p for n, p in self.paths.items()}

    def manifest(
        self, archives: Iterable[str], stdlib: str = "stdlib"
    ) -> dict[str, Any]:
        """What a worker loads, with those days or others: see protocol.ts."""

        def entry(name: str) -> dict[str, Any]:
            size = self.paths[name].stat().st_size
            return {"file": self._name(name), "bytes": size}

        return {
            "glue": entry("glue"),
            "wasm": entry("wasm"),
            "stdlib": entry(stdlib),
            "archives": [entry(name) for name in ["core", *archives]],
        }

    def _name(self, name: str) -> str:
        path = self.paths[name]
        # More hosts know the type of .js than that of .mjs.
        suffix = path.suffix.replace(".mjs", ".js")
        return f"{name.replace('/', '-')}-{_content_hash(path)}{suffix}"


@cache
def _content_hash(path: Path) -> str:
    return digest(path.read_bytes())


def _texts(paths: Iterable[Path]) -> dict[str, str]:
    return {
        path.relative_to(PACKAGE.parent).as_posix(): path.read_text("utf-8")
        for path in sorted(paths)
    }


def _standard_imports(core: set[Path]) -> list[str]:
    """Those of every day, so that all of them share one download."""
    files = core.union(*(day_files(p.year, p.day) for p in puzzles()))
    names = {
        n for file in files if file.suffix == ".py" for n in imported(file)
    }
    tops = {name.split(".")[0] for name in names}
    return sorted(tops & sys.stdlib_module_names)


def _precompiled(archives: dict[str, Contents]) -> dict[str, Path]:
    """Each archive's file. One run of Pyodide makes all that are missing."""
    tools = digest_files([RUNNER, PRECOMPILE, PYODIDE / "package.json"])
    paths = {
        name: CACHE / "archives" / f"{digest(tools, json.dumps(contents))}.zip"
        for name, contents in archives.items()
    }
    missing = {
        path.name: archives[name]
        for name, path in paths.items()
        if not path.exists()
    }
    if missing:
        with TemporaryDirectory() as temporary:
            # Pyodide does not follow the host's symbolic links.
            folder = Path(temporary).resolve()
            (folder / "wanted.json").write_text(json.dumps(missing))
            subprocess.run(pyodide_command(PRECOMPILE, folder), check=True)
            for name in missing:
                made = (folder / name).read_bytes()
                write_whole(CACHE / "archives" / name, made)
    return paths
