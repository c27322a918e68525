"""El disco que ve el programa: todo es la entrada, salvo lo que él escribe."""

import builtins
import codecs
import io
import os
import sys
from collections.abc import Callable
from contextlib import suppress
from stat import S_IFDIR, S_IFMT, S_IFREG
from types import FrameType
from typing import Any

INPUT_NAME = "entrada.txt"
# Un objeto o un diccionario, un nombre suyo, y lo que vale en la prueba.
Change = tuple[Any, str, object]

SYSTEM = "/dev/", "/proc/", "/sys/", "/etc/", "/usr/share/", "/usr/lib/"
LIBRARY = (*SYSTEM, os.path.dirname(os.__file__) + os.sep)
STANDARD_INPUT = "/dev/stdin", "/dev/fd/0"
# Cachés y ajustes: si existieran, el programa intentaría entenderlos.
SUFFIXES = ".py .pyc .so .pkl .pickle .npy .npz .json .toml .ini .cfg .env .png"
NEVER_INPUT = tuple(SUFFIXES.split())
WRITING = os.O_WRONLY | os.O_RDWR

_open, _os_open, _stat = open, os.open, os.stat
_mkdir, _chdir, _remove = os.mkdir, os.chdir, os.remove


class Files:
    """Desvía cada ruta a `folder`, donde ya está la entrada.

    `original` dice dónde leer lo que no puede ser la entrada.
    """

    def __init__(self, folder: str, original: Callable[[str], str] = str):
        self.folder, self.original = folder + os.sep, original
        self.input = self.folder + INPUT_NAME

    def changes(self) -> list[Change]:
        """Lo que hay que sustituir para que el programa vea este disco."""
        system = {
            "open": self._descriptor,
            "stat": self._stat,
            "mkdir": self._mkdir,
            "chdir": self._chdir,
            "rmdir": lambda *_, **__: None,
            **dict.fromkeys(["remove", "unlink"], self._remove),
            **dict.fromkeys(["rename", "replace"], self._rename),
        }
        questions = {
            "exists": lambda path: _exists(self.place(path)),
            "isfile": lambda path: _is(self.place(path), S_IFREG),
            "isdir": self._is_folder,
        }
        return [
            (builtins, "open", self.open),
            (io, "open", self.open),
            (codecs, "open", self._open_encoded),
            *((os, *change) for change in system.items()),
            *((os.path, *change) for change in questions.items()),
        ]

    def place(self, path: Any, is_writing: bool = False) -> Any:
        """Dónde está de verdad ese archivo."""
        if isinstance(path, int):
            return path
        full = os.path.abspath(os.fsdecode(path))
        if full in STANDARD_INPUT:
            return self.input
        if path == os.devnull or full.startswith("/dev/") or _is_importing():
            return path
        written = self.folder + os.fsencode(full).hex()[-200:]
        if is_writing or _exists(written):
            return written
        is_real = _is_library(full) or full.endswith(NEVER_INPUT)
        return self.original(full) if is_real else self.input

    def open(
        self,
        file: Any,
        mode: str = "r",
        buffering: int = -1,
        encoding: str | None = None,
        errors: str | None = None,
        newline: str | None = None,
        closefd: bool = True,
        opener: Any = None,
    ) -> Any:
        """Como `open`. Pida la codificación que pida, lee bien la entrada."""
        if file == 0:
            file, closefd = STANDARD_INPUT[0], True
        if file in (1, "/dev/stdout"):
            return sys.stdout.buffer if "b" in mode else sys.stdout
        if "b" not in mode and (
            not encoding or ("r" in mode and self.place(file) == self.input)
        ):
            encoding = "utf-8-sig" if "sig" in (encoding or "") else "utf-8"
        options = buffering, encoding, errors, newline, closefd
        return _open(file, mode, *options, opener or self._descriptor)

    def _open_encoded(
        self,
        filename: Any,
        mode: str = "r",
        encoding: str | None = None,
        *_: Any,
        **__: Any,
    ) -> Any:
        mode = mode.replace("b", "") if encoding else mode
        return self.open(filename, mode, encoding=encoding)

    def _descriptor(
        self, path: Any, flags: int, mode: int = 0o666, **options: Any
    ) -> int:
        if flags & getattr(os, "O_DIRECTORY", 0):
            return _os_open(path, flags, mode, **options)
        place = self.place(path, bool(flags & WRITING))
        if flags & WRITING and not flags & os.O_CREAT and not _exists(place):
            self._copy(self.input, place)
        return _os_open(place, flags, mode, **options)

    def _stat(self, path: Any, **options: Any) -> os.stat_result:
        return _stat(
            path if _is(path, S_IFDIR) else self.place(path), **options
        )

    def _is_folder(self, path: Any) -> bool:
        is_ours = self.place(path) == self.input
        return _is(path, S_IFDIR) or (is_ours and not os.path.splitext(path)[1])

    def _mkdir(self, path: Any, *mode: int, **_: Any) -> None:
        # `multiprocessing` necesita que su carpeta temporal exista.
        if os.path.abspath(os.fsdecode(path)).startswith(self.folder):
            with suppress(OSError):
                _mkdir(path, *mode)

    def _chdir(self, path: Any) -> None:
        with suppress(OSError):
            _chdir(path)

    def _remove(self, path: Any, **_: Any) -> None:
        with suppress(OSError):
            _remove(self.place(path, is_writing=True))

    def _rename(self, src: Any, dst: Any, **_: Any) -> None:
        self._copy(self.place(src), self.place(dst, is_writing=True))
        self._remove(src)

    def _copy(self, source: str, target: str) -> None:
        with _open(source, "rb") as old, _open(target, "wb") as new:
            new.write(old.read())


def _is(path: Any, kind: int) -> bool:
    try:
        return S_IFMT(_stat(path).st_mode) == kind
    except (OSError, ValueError):
        return False


def _exists(path: Any) -> bool:
    return os.access(path, os.F_OK)


def _is_library(path: str) -> bool:
    is_installed = "site-packages" in path or "dist-packages" in path
    return is_installed or path.startswith(LIBRARY)


def _is_importing() -> bool:
    """Si quien pregunta es una biblioteca que se está cargando."""
    frame: FrameType | None = sys._getframe()
    while frame:
        name = str(frame.f_globals.get("__name__"))
        if name.startswith(("importlib._bootstrap", "_frozen_importlib")):
            return True
        package = name.partition(".")[0]
        is_known = package in sys.stdlib_module_names or package == "pasoapaso"
        if not (is_known or _is_library(str(frame.f_globals.get("__file__")))):
            return False
        frame = frame.f_back
    return False
