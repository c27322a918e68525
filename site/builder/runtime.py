"""The four files that a browser downloads to run our Python."""

import re
import subprocess
import sys
from pathlib import Path

from builder.cache import cached_folder, digest, digest_files, sources
from builder.paths import NODE_MODULES, PACKAGE, SITE

PYODIDE = NODE_MODULES / "pyodide"
PRECOMPILE = SITE / "builder" / "precompile.py"
COMMAND_LINE = {"__main__", "arguments", "cli", "terminal"}
IMPORT = re.compile(r"^\s*(?:from|import) ([\w.]+)", re.MULTILINE)


def pyodide_command(script: Path, *arguments: object) -> list[str]:
    """The command that has Pyodide run the script under Node."""
    runner = SITE / "builder" / "in-pyodide.mjs"
    return ["node", *map(str, [runner, script, *arguments])]


def in_pyodide(script: Path, *arguments: object) -> str:
    """What the script prints when Pyodide runs it under Node."""
    return subprocess.check_output(
        pyodide_command(script, *arguments), text=True
    )


def runtime_files() -> dict[str, Path]:
    """Each file, by the name that the worker knows it by."""
    imports = _standard_imports()
    code = digest_files(sources(PACKAGE))
    return {
        "wasm": PYODIDE / "pyodide.asm.wasm",
        "glue": PYODIDE / "pyodide.asm.mjs",
        "stdlib": _precompiled("stdlib", digest(*imports), *imports),
        "package": _precompiled("package", code, PACKAGE),
    }


def _precompiled(what: str, inputs: str, *arguments: object) -> Path:
    def fill(folder: Path) -> None:
        # Pyodide does not follow the host's symbolic links.
        output = folder.resolve() / f"{what}.zip"
        in_pyodide(PRECOMPILE, what, output, *arguments)

    tools = digest_files([PRECOMPILE, PYODIDE / "package.json"])
    folder = cached_folder(f"runtime/{what}-{digest(tools, inputs)}", fill)
    return folder.resolve() / f"{what}.zip"


def _standard_imports() -> list[str]:
    """What the package imports, less what only its command line does."""
    names = {
        name
        for path in PACKAGE.rglob("*.py")
        if not (path.parent == PACKAGE and path.stem in COMMAND_LINE)
        for name in IMPORT.findall(path.read_text("utf-8"))
    }
    known = sys.stdlib_module_names
    return sorted(name for name in names if name.split(".")[0] in known)
