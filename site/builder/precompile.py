"""Runs inside Pyodide, whose bytecode no other Python can write.

precompile.py stdlib OUTPUT MODULE...
precompile.py package OUTPUT FOLDER
"""

import marshal
import sys
import zipfile
from collections.abc import Iterator
from importlib import import_module, util
from pathlib import Path

Entry = tuple[str, bytes]

# Nothing that solves a puzzle reaches these, even by a late import.
DROPPED = """
    _pydatetime _pydecimal _pyio _pyrepl argparse bdb configparser ctypes curses
    dbm doctest email ftplib html http imaplib ipaddress mailbox mimetypes
    modulefinder multiprocessing optparse pdb pickletools plistlib poplib
    profile pstats pydoc pydoc_data smtplib socketserver sqlite3 tarfile trace
    unittest urllib uuid venv wave wsgiref xml xmlrpc zoneinfo
"""
# All text is UTF-8. Python itself may still ask for these.
KEPT_ENCODINGS = "ascii", "cp437", "latin_1", "unicode_escape"
UNCHECKED_HASH = (1).to_bytes(4, "little") + bytes(8)


def compiled(name: str, source: bytes) -> Entry:
    code = compile(source, name, "exec", dont_inherit=True)
    return name + "c", util.MAGIC_NUMBER + UNCHECKED_HASH + marshal.dumps(code)


def standard_library(imports: list[str]) -> Iterator[Entry]:
    """Bytecode for the modules in use, and source for the rest."""
    for module in imports:
        import_module(module)
    archive = next(path for path in sys.path if path.endswith(".zip"))
    files = (getattr(m, "__file__", None) for m in list(sys.modules.values()))
    in_use = {file.removeprefix(archive + "/") for file in files if file}
    with zipfile.ZipFile(archive) as stock:
        for name in stock.namelist():
            if name in in_use:
                yield compiled(name, stock.read(name))
            elif is_kept(name):
                yield name, stock.read(name)


def is_kept(name: str) -> bool:
    top, _, rest = name.removesuffix(".py").partition("/")
    if top == "encodings":
        return rest in KEPT_ENCODINGS
    return top not in DROPPED.split()


def package(folder: Path) -> Iterator[Entry]:
    for path in sorted(folder.rglob("*")):
        name = str(path.relative_to(folder.parent))
        if path.suffix == ".py":
            yield compiled(name, path.read_bytes())
        elif path.suffix == ".toml":
            yield name, path.read_bytes()


def main(what: str, output: str, *rest: str) -> None:
    entries = (
        standard_library(list(rest))
        if what == "stdlib"
        else package(Path("/host" + rest[0]))
    )
    with zipfile.ZipFile("/host" + output, "w") as archive:
        for name, content in entries:
            # ZipInfo's fixed date keeps the archive's hash reproducible.
            info = zipfile.ZipInfo(name)
            archive.writestr(info, content, zipfile.ZIP_DEFLATED)


main(*sys.argv[1:])
