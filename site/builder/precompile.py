"""Runs inside Pyodide, whose bytecode no other Python can write.

`precompile.py FOLDER` makes the archives that FOLDER/wanted.json describes.
"""

import json
import marshal
import sys
import zipfile
from collections.abc import Iterator
from functools import cache
from importlib import import_module, util
from pathlib import Path

Entry = tuple[str, bytes]

# What Python and its library import late, and only when they need it.
LATE_IMPORTS = """
    _pylong copy heapq encodings.ascii encodings.cp437 encodings.latin_1
    encodings.unicode_escape
"""
UNCHECKED_HASH = (1).to_bytes(4, "little") + bytes(8)
WITHOUT_DOCSTRINGS = 2


@cache  # Many days' archives hold the same shared module.
def compiled(name: str, source: bytes | str, optimize: int = 0) -> Entry:
    code = compile(source, name, "exec", dont_inherit=True, optimize=optimize)
    return name + "c", util.MAGIC_NUMBER + UNCHECKED_HASH + marshal.dumps(code)


def standard_library(imports: list[str]) -> Iterator[Entry]:
    """What Pyodide's boot and those modules import. "*" adds all the rest."""
    for module in imports + LATE_IMPORTS.split():
        if module != "*":
            import_module(module)
    archive = next(path for path in sys.path if path.endswith(".zip"))
    files = (getattr(m, "__file__", None) for m in list(sys.modules.values()))
    in_use = {file.removeprefix(archive + "/") for file in files if file}
    with zipfile.ZipFile(archive) as stock:
        for name in sorted(stock.namelist()):
            if name in in_use:
                yield compiled(name, stock.read(name), WITHOUT_DOCSTRINGS)
            elif "*" in imports:
                yield name, stock.read(name)


def ours(texts: dict[str, str]) -> Iterator[Entry]:
    for name, text in texts.items():
        # The workshop edits a day's program, to make its cards' mistakes.
        is_code = name.endswith(".py") and not name.endswith("/program.py")
        yield compiled(name, text) if is_code else (name, text.encode())


def main(folder: Path) -> None:
    wanted = json.loads((folder / "wanted.json").read_text())
    for file, contents in wanted.items():
        is_ours = isinstance(contents, dict)
        entries = ours(contents) if is_ours else standard_library(contents)
        with zipfile.ZipFile(folder / file, "w") as archive:
            for name, content in entries:
                # ZipInfo's fixed date keeps the archive's hash reproducible.
                info = zipfile.ZipInfo(name)
                archive.writestr(info, content, zipfile.ZIP_DEFLATED, 9)


main(Path("/host" + sys.argv[1]))
