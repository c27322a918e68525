"""Build results, kept in .cache under a hash of what they were made from."""

import os
import shutil
import tempfile
from collections.abc import Callable, Iterable
from functools import cache
from hashlib import sha256
from pathlib import Path

from builder.imports import day_files, needed
from builder.paths import CACHE, SITE

ASSETS = CACHE / "assets"


def digest(*parts: bytes | str) -> str:
    """A short content hash."""
    encoded = (p.encode() if isinstance(p, str) else p for p in parts)
    return sha256(b"\0".join(encoded)).hexdigest()[:12]


def digest_files(paths: Iterable[Path]) -> str:
    """A hash of the files' names and contents."""
    return digest(*(x for p in sorted(paths) for x in (p.name, p.read_bytes())))


def sources(folder: Path) -> list[Path]:
    """The files under a folder, less Python's own caches."""
    return [
        path
        for path in folder.rglob("*")
        if path.is_file() and path.suffix != ".pyc"
    ]


@cache
def shared_digest() -> str:
    """Changes with anything that every day's rendering depends on."""
    code = needed([SITE / "builder" / "directives.py"])
    return digest_files([*code, *sources(SITE / "overrides" / "widgets")])


@cache
def day_digest(year: int, day: int) -> str:
    """Changes with the day's folder, or with anything that it imports."""
    return digest(shared_digest(), digest_files(day_files(year, day)))


def cached_text(key: str, make: Callable[[], str]) -> str:
    """What `make` returns, computed only the first time for each key."""
    path = CACHE / "text" / digest(key)
    if not path.exists():
        write_whole(path, make().encode())
    return path.read_bytes().decode()


def is_cached(key: str) -> bool:
    """Whether `cached_text` already has that key."""
    return (CACHE / "text" / digest(key)).exists()


def cached_folder(name: str, fill: Callable[[Path], None]) -> Path:
    """A folder of .cache, which appears whole or not at all."""
    folder = CACHE / name
    if not folder.exists():
        folder.parent.mkdir(parents=True, exist_ok=True)
        draft = Path(tempfile.mkdtemp(dir=folder.parent))
        try:
            fill(draft)
            if not folder.exists():  # Another build may have got there first.
                draft.rename(folder)
        finally:
            shutil.rmtree(draft, ignore_errors=True)
    return folder


def store_asset(content: bytes, suffix: str) -> str:
    """Keeps the bytes for publishing, and returns their address in the site."""
    name = f"data/{digest(content)}{suffix}"
    if not (ASSETS / name).exists():
        write_whole(ASSETS / name, content)
    return f"assets/{name}"


def write_whole(path: Path, content: bytes) -> None:
    """Another build never sees the file half written."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_suffix(f".{os.getpid()}")
    draft.write_bytes(content)
    draft.replace(path)
