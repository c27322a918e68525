"""`--orden`: cualquier programa, en una copia de la carpeta del lector."""

import os
import re
import shlex
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path

from pasoapaso.catalog import Puzzle
from pasoapaso.errors import UsageError
from pasoapaso.workshop.command import copying, naming
from pasoapaso.workshop.command.processes import Ended, launch, mirrored
from pasoapaso.workshop.files import INPUT_NAME
from pasoapaso.workshop.runs import Fault, FaultKind, Run, finished
from pasoapaso.workshop.values import values

WORD = re.compile(r""""[^"]*"|'[^']*'|(?:\\ |[^\s<>|&;()="'])+""")
MOST_NAMES, MOST_SOURCES, MOST_DETAIL = 150, 200, 1500
CANNOT_RUN = 126, 127, 9009  # Lo dice el intérprete de órdenes.
SYMPTOMS: dict[FaultKind, str] = {
    "memory": r"(?i)MemoryError|out of memory|bad_alloc|allocation.* failed",
    "recursion": r"(?i)RecursionError|call stack size|stack ?overflow",
}


class Order:
    """Un programa que recibe la entrada por todos los caminos a la vez."""

    def __init__(
        self, puzzle: Puzzle, line: str, folder: Path, theirs: str | None
    ) -> None:
        self.puzzle, self.folder = puzzle, folder
        paths = {word: _path(word) for word in WORD.findall(line)}
        named = {w: p for w, p in paths.items() if _is_theirs(w, p)}
        copied = copying.copy(folder, list(named.values()))
        self.line = WORD.sub(lambda m: self._moved(m[0], named), line)
        self.line = self.line.replace("{}", INPUT_NAME)
        self.is_settled = "{}" in line
        places = dict.fromkeys(self._places(line, named, copied, theirs))
        # Los más hondos primero: «inputs» puede ser una carpeta.
        self.places = sorted(
            islice(places, MOST_NAMES), key=lambda place: -len(place.parts)
        )

    def __call__(self, text: str, seconds: float) -> Run:
        run = self._run(self.line, text, seconds)
        if not self.is_settled and not _has_answered(run):
            # Quiere un argumento si, al dárselo, hace otra cosa.
            line = f"{self.line} {INPUT_NAME}"
            other = self._run(line, text, seconds)
            detail = other.fault.detail if other.fault else ""
            if other[:2] != run[:2] and INPUT_NAME not in detail:
                self.line, run = line, other
        self.is_settled = True
        return run

    def _run(self, line: str, text: str, seconds: float) -> Run:
        for place in self.places:
            # Un enlace llevaría a los archivos de verdad.
            with suppress(OSError):
                if place.resolve() == place:
                    place.parent.mkdir(parents=True, exist_ok=True)
                    place.write_bytes(text.encode())
        ended = launch(line, self.folder, text, seconds)
        if ended.code in CANNOT_RUN and ended.err and not self.is_settled:
            said = ended.err.strip().splitlines()[-1]
            raise UsageError(f"no puedo ejecutar esa orden ({said}).")
        fault = ended.fault or self._fault(ended)
        # En una traza de error, cualquier número es casualidad.
        err = "" if fault and not ended.fault else ended.err
        return finished(ended.out, err, fault, ended.seconds)

    def _fault(self, ended: Ended) -> Fault | None:
        is_quiet = ended.out.strip() and not ended.err.strip()
        if not ended.code or (is_quiet and not ended.cause.startswith("SIG")):
            return None
        said = ended.err.replace(str(self.folder / "disco"), "").strip()
        kinds = (k for k, sign in SYMPTOMS.items() if re.search(sign, said))
        thrown = re.findall(r"\b\w+(?:Error|Exception)\b", said[-9000:])
        name = ", ".join([ended.cause, *thrown[:1]])
        return Fault(next(kinds, "crash"), name, said[-MOST_DETAIL:])

    def _moved(self, word: str, named: dict[str, Path]) -> str:
        """Una ruta suya señala la copia; la de algo instalado, el original."""
        path = _path(word)
        if word in named and _bare(word).is_absolute():
            path = mirrored(self.folder, path)
        elif not ("/" in word and any(map(copying.is_installed, path.parents))):
            return word
        return f'"{path}"' if os.name == "nt" else shlex.quote(str(path))

    def _places(
        self,
        line: str,
        named: dict[str, Path],
        copied: list[Path],
        theirs: str | None,
    ) -> Iterator[Path]:
        """Los archivos de la copia que tienen que contener la entrada."""
        homes = [p if p.is_dir() else p.parent for p in named.values()]
        homes = list(dict.fromkeys([Path.cwd(), *homes]))
        yield mirrored(self.folder, Path.cwd() / INPUT_NAME)
        names, sources = [*naming.mentioned(line)], []
        for path in copied:
            double = mirrored(self.folder, path)
            text = double.read_bytes()[: copying.LARGE].decode("latin-1")
            if self._is_input(text, theirs):
                yield double
            elif path in named.values():
                names += naming.mentioned(text)
                self._redirect(double, text)
            elif "\0" not in text and not naming.is_data(path):
                sources.append(text)
        names += naming.usual(self.puzzle)
        for text in sources[:MOST_SOURCES]:
            names += naming.mentioned(text)
        for name in dict.fromkeys(names):
            for home in homes:
                # «/input.txt» suele ir pegado al nombre de una carpeta.
                for path in home / name, home / name.lstrip("/"):
                    place = mirrored(self.folder, Path(os.path.abspath(path)))
                    if naming.is_data(place):
                        yield place

    def _is_input(self, text: str, theirs: str | None) -> bool:
        body = text.replace("\r\n", "\n").strip("\n")
        is_theirs = theirs and body.split() == theirs.split()
        return bool(is_theirs) or self.puzzle.shape.fits(body)

    def _redirect(self, double: Path, code: str) -> None:
        """Si el código lee una ruta absoluta, su copia lee el doble."""

        def moved(match: re.Match[str]) -> str:
            path = Path(match[1])
            is_read = path.is_absolute() and os.path.isfile(path)
            if not (is_read and match[1] in naming.mentioned(match[0])):
                return match[0]
            inside = mirrored(self.folder, path).as_posix()
            return match[0].replace(match[1], inside)

        if "\0" not in code and len(code) < copying.LARGE:
            code = re.sub(naming.QUOTED, moved, code)
            double.write_bytes(code.encode("latin-1"))


def _bare(word: str) -> Path:
    return Path(os.path.expanduser(word.strip("\"'").replace("\\ ", " ")))


def _path(word: str) -> Path:
    return Path(os.path.abspath(_bare(word)))


def _is_theirs(word: str, path: Path) -> bool:
    """Si es algo del lector que hay que copiar, y no un intérprete."""
    if any(map(copying.is_installed, path.parents)):
        return False
    if not (os.path.isfile(path) and os.access(path, os.R_OK)):
        return os.path.isdir(path) and len(path.parts) > 2
    is_tool = (
        path.parent.name == "bin" or str(path.parent) in os.get_exec_path()
    )
    return not (is_tool and _bare(word).is_absolute())


def _has_answered(run: Run) -> bool:
    if run.fault:
        return run.fault.kind in ("slow", "flood")
    if re.search(r"(?i)\b(usage|uso)\b", run.output):
        return False
    return any(value.text != "0" for value in values(run.output, True))
