"""Ejecuta un programa de Python en este intérprete, con la entrada a mano."""

import builtins
import io
import os
import sys
import warnings
from collections.abc import Callable
from contextlib import ExitStack
from contextvars import Context
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter
from types import ModuleType
from typing import Any

from pasoapaso.workshop import standins
from pasoapaso.workshop.files import INPUT_NAME, Files
from pasoapaso.workshop.runs import MOST_OUTPUT, Run, finished
from pasoapaso.workshop.surroundings import (
    FILE_NAME,
    Flood,
    change,
    fault_of,
    surround,
)

# Lanza `KeyboardInterrupt` pasados esos segundos; con 0, se desactiva.
Alarm = Callable[[float], object]

FIXES = {
    "threading": standins.threading,
    "logging": standins.logging,
    "fileinput": standins.fileinput,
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
    screens, fault, start = (_Screen(), _Screen()), None, perf_counter()
    with ExitStack() as undo:
        folder = undo.enter_context(TemporaryDirectory())
        Path(folder, INPUT_NAME).write_bytes(text.encode(errors="replace"))
        _remember(undo)
        main = _new_main(undo, *screens)
        surround(undo, Files(folder), FIXES)
        try:
            try:
                alarm(seconds)
                code = compile(source, FILE_NAME, "exec", dont_inherit=True)
                # En un contexto nuevo: ahí guarda `decimal` su precisión.
                Context().run(exec, code, vars(main))
            finally:
                alarm(0)
        except BaseException as error:
            fault = fault_of(error, FILE_NAME)
        # Cierra los archivos que deja abiertos, y suelta su memoria.
        vars(main).clear()
    out, err = (s.getvalue().decode(errors="replace") for s in screens)
    return finished(out, err, fault, perf_counter() - start)


def _remember(undo: ExitStack) -> None:
    """Lo que un programa suele tocar, y el siguiente no debe heredar."""
    undo.enter_context(warnings.catch_warnings(action="ignore"))
    undo.callback(sys.setrecursionlimit, sys.getrecursionlimit())
    undo.callback(sys.set_int_max_str_digits, sys.get_int_max_str_digits())
    for names in vars(builtins), os.environ:
        undo.callback(_restore, names, dict(names))
    change(undo, [(sys, "path", [*sys.path])])


def _restore(names: Any, before: dict[str, Any]) -> None:
    now = {**names}
    names.update({k: v for k, v in before.items() if now.get(k) != v})
    for name in now.keys() - before.keys():
        del names[name]


def _new_main(undo: ExitStack, out: _Screen, err: _Screen) -> ModuleType:
    main = ModuleType("__main__")
    main.__file__ = os.path.abspath(FILE_NAME)
    change(undo, [(sys.modules, "__main__", main)])
    for name, screen in ("stdout", out), ("stderr", err):
        stream = io.TextIOWrapper(screen, "utf-8", write_through=True)
        change(undo, [(sys, name, stream), (sys, f"__{name}__", stream)])
    return main
