"""El trato con la terminal: leer la entrada, avisar y mostrar el avance."""

import errno
import json
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from time import monotonic

from pasoapaso import progress
from pasoapaso.errors import UsageError
from pasoapaso.limits import MAX_CHARACTERS

# Tantos bytes son siempre demasiados caracteres, aun quitando el BOM.
MAX_BYTES = 4 * (MAX_CHARACTERS + 2)
STANDARD_INPUT = 0  # Su descriptor de archivo.
CAUSES: dict[int | None, str] = {
    errno.ENOENT: "no existe",
    errno.ENOTDIR: "no existe",
    errno.EISDIR: "es una carpeta",
    errno.EACCES: "no hay permiso",
    errno.ENOSPC: "no queda espacio",
}
SECONDS_BEFORE_BAR = 0.3
SECONDS_BETWEEN_BARS = 0.1
BAR_WIDTH = 20


def warn(message: object) -> None:
    """Escribe un aviso aparte de las respuestas."""
    print(message, file=sys.stderr)


def cause(error: OSError) -> str:
    """Por qué ha fallado el sistema, que lo diría en inglés."""
    return CAUSES.get(error.errno, f"error {error.errno} del sistema")


def read_input(path: str | None) -> str:
    """El texto del archivo o, si no hay, el de la entrada estándar."""
    origin = STANDARD_INPUT if path is None or path == "-" else path
    try:
        with open(origin, "rb", closefd=origin == path) as source:
            if source.isatty():
                end = "Ctrl-Z e Intro" if sys.platform == "win32" else "Ctrl-D"
                warn(f"Pega tu entrada y, en una línea nueva, pulsa {end}.")
            data = source.read(MAX_BYTES)
    except OSError as error:
        name = f"«{path}»" if origin == path else "la entrada estándar"
        raise UsageError(f"no puedo leer {name}: {cause(error)}.") from None
    # La puerta reconoce la marca que dejan los bytes que no se entienden.
    return data.decode(json.detect_encoding(data), errors="replace")


@contextmanager
def progress_bar(label: str) -> Iterator[None]:
    """Una barra que sale si el cálculo se alarga, y se borra al acabar."""
    due = monotonic() + SECONDS_BEFORE_BAR
    shown = ""

    def draw(fraction: float) -> None:
        nonlocal due, shown
        if monotonic() >= due:
            due = monotonic() + SECONDS_BETWEEN_BARS
            bar = ("#" * int(fraction * BAR_WIDTH)).ljust(BAR_WIDTH, ".")
            shown = f"{label} [{bar}] {int(fraction * 100):3} %"
            print(f"\r{shown}", end="", file=sys.stderr, flush=True)

    try:
        with progress.listening(draw if sys.stderr.isatty() else None):
            yield
    finally:
        if shown:
            blank = " " * len(shown)
            print(f"\r{blank}\r", end="", file=sys.stderr, flush=True)
