"""Ejecuta un programa de Python en este intérprete, con la entrada a mano."""

import builtins
import io
import sys
import traceback
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from time import perf_counter
from types import ModuleType
from typing import IO, Any

from pasoapaso.workshop.runs import MOST_OUTPUT, Fault, FaultKind, Run

FILE_NAME = "programa.py"
# Lanza `KeyboardInterrupt` pasados esos segundos; con 0, se desactiva.
Alarm = Callable[[float], object]


class Flood(BaseException):
    """El programa escribe sin parar."""


KINDS: dict[type[BaseException], FaultKind] = {
    SyntaxError: "syntax",
    ModuleNotFoundError: "package",
    RecursionError: "recursion",
    MemoryError: "memory",
    Flood: "flood",
    KeyboardInterrupt: "slow",
}


class _Screen(io.BytesIO):
    def write(self, data: Any) -> int:
        if self.tell() > MOST_OUTPUT:
            raise Flood
        return super().write(data)

    def close(self) -> None:
        """Sigue abierta: aún tenemos que leerla."""


def execute(source: str, text: str, seconds: float, *, alarm: Alarm) -> Run:
    """Lo que hace `source` si todo lo que lee es `text`."""
    screen, fault, start = _Screen(), None, perf_counter()
    with _surroundings(text, screen) as main:
        try:
            try:
                alarm(seconds)
                code = compile(source, FILE_NAME, "exec", dont_inherit=True)
                exec(code, vars(main))
            finally:
                alarm(0)
        except SystemExit:
            pass
        except BaseException as error:
            fault = _fault(error)
    output = screen.getvalue().decode(errors="replace")
    return Run(output, fault, perf_counter() - start)


@contextmanager
def _surroundings(text: str, screen: _Screen) -> Iterator[ModuleType]:
    """Un `__main__` nuevo, en el que cualquier archivo es la entrada."""

    def open_input(_: object = None, mode: str = "r", *a: Any, **k: Any) -> Any:
        data = io.BytesIO(text.encode() if "r" in mode else b"")
        return data if "b" in mode else io.TextIOWrapper(data, "utf-8")

    main = ModuleType("__main__")
    main.__file__ = FILE_NAME
    stdout: IO[str] = io.TextIOWrapper(screen, "utf-8", write_through=True)
    changes: list[tuple[dict[str, Any], str, object]] = [
        (vars(builtins), "open", open_input),
        (vars(io), "open", open_input),
        (vars(sys), "argv", [FILE_NAME, "entrada.txt"]),
        (vars(sys), "stdin", open_input()),
        (vars(sys), "stdout", stdout),
        (vars(sys), "stderr", io.StringIO()),
        (sys.modules, "__main__", main),
    ]
    with ExitStack() as undo:
        undo.callback(sys.setrecursionlimit, sys.getrecursionlimit())
        for names, name, value in changes:
            undo.callback(names.__setitem__, name, names[name])
            names[name] = value
        with suppress(Flood):
            yield main


def _fault(error: BaseException) -> Fault:
    kinds = (kind for cls, kind in KINDS.items() if isinstance(error, cls))
    lines = [
        line
        for frame, line in traceback.walk_tb(error.__traceback__)
        if frame.f_code.co_filename == FILE_NAME
    ]
    name = type(error).__name__
    if isinstance(error, SyntaxError) and not lines:
        return Fault("syntax", name, error.msg, error.lineno)
    line = lines[-1] if lines else None
    return Fault(next(kinds, "crash"), name, str(error), line)
