"""El proceso hijo de `--probar`: prepara el terreno y ejecuta el programa."""

import _thread
import marshal
import os
import sys
from contextlib import ExitStack
from importlib.machinery import ModuleSpec, PathFinder
from time import sleep
from types import FrameType, ModuleType
from typing import Any

from pasoapaso.workshop.files import Change, Files
from pasoapaso.workshop.runs import Fault
from pasoapaso.workshop.surroundings import fault_of, surround

FOLDER = os.environ.get("TALLER_FOLDER", "")
PROGRAM = os.environ.get("TALLER_PROGRAM", "")
COPY = os.environ.get("TALLER_COPY", "")
LOOKUPS = "socket.getaddrinfo", "socket.gethostbyname"

_open, _replace, _exit = open, os.replace, os._exit  # Los de verdad.
_forever = ExitStack()


class Offline(OSError):
    """Cien ejecuciones no deben ser cien descargas, ni cien envíos."""


class _AtHome:
    """Busca entre los módulos del lector lo que se pide en su doble."""

    @staticmethod
    def find_spec(name: str, path: Any, _: Any = None) -> ModuleSpec | None:
        real = [_original(place) for place in [*sys.path, os.curdir]]
        return None if path else PathFinder.find_spec(name, real)


def _original(path: str) -> str:
    drive, double = os.path.splitdrive(PROGRAM)[0], FOLDER + os.sep + "disco"
    return os.path.abspath(path).replace(double, drive) or os.sep


def main() -> None:
    """Ejecuta el programa y, si falla, lo deja escrito en «fallo»."""
    _thread.start_new_thread(_watch, (float(os.environ["TALLER_SECONDS"]),))
    module = ModuleType("__main__")
    # Por este nombre nos encuentran los procesos de `multiprocessing`.
    module.__spec__ = ModuleSpec("launcher", None)
    sys.modules["__main__"] = module
    sys.path.insert(0, os.path.dirname(PROGRAM))
    try:
        _run(module)
    except BaseException as error:
        _stop(fault_of(error, COPY))


def rejoin() -> dict[str, Any]:
    """Lo que define el programa, para un proceso de `multiprocessing`."""
    module = ModuleType("__mp_main__")
    _run(module)
    return vars(module)


def _run(module: ModuleType) -> None:
    with _open(COPY, encoding="utf-8") as file:
        code = compile(file.read(), COPY, "exec", dont_inherit=True)
    del sys.modules["pasoapaso"]  # Por si el programa quiere el de verdad.
    module.__file__ = COPY
    sys.meta_path.append(_AtHome)
    sys.addaudithook(_refuse_network)
    fixes = {"threading": _report_threads, "multiprocessing": _show_launcher}
    surround(_forever, Files(FOLDER, _original), fixes)
    sys.argv[0] = COPY
    exec(code, vars(module))


def _report_threads(threading: Any) -> list[Change]:
    def report(crash: Any) -> None:
        _stop(fault_of(crash.exc_value, COPY))

    return [(threading, "excepthook", report)]


def _show_launcher(_: Any) -> list[Change]:
    return [(sys, "path", [*sys.path, os.path.dirname(__file__)])]


def _refuse_network(event: str, _: object) -> None:
    if event in LOOKUPS:
        raise Offline("sin red durante la prueba")


def _watch(seconds: float) -> None:
    sleep(seconds)
    lines = [_line(frame) for frame in sys._current_frames().values()]
    _stop(Fault("slow", line=next(filter(None, lines), None)))


def _line(frame: FrameType | None) -> int | None:
    while frame and frame.f_code.co_filename != COPY:
        frame = frame.f_back
    return frame.f_lineno if frame else None


def _stop(fault: Fault | None) -> None:
    """Si hay un fallo, lo apunta y acaba sin esperar a los demás hilos."""
    if fault:
        # Entero o nada: otro hilo puede acabar el proceso mientras escribe.
        draft = os.path.join(FOLDER, f"fallo-{_thread.get_ident()}")
        with _open(draft, "wb") as note:
            marshal.dump(tuple(fault), note)
        _replace(draft, os.path.join(FOLDER, "fallo"))
        _exit(1)
