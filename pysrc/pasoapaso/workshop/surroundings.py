"""Lo que rodea al programa mientras corre, y cómo se cuenta su final."""

import builtins
import os
import sys
from collections.abc import Callable, Iterable, Mapping
from contextlib import ExitStack
from typing import Any

from pasoapaso.workshop import standins
from pasoapaso.workshop.files import INPUT_NAME, Change, Files
from pasoapaso.workshop.runs import Fault, FaultKind

FILE_NAME = "programa.py"
# Lo que hay que cambiarle a un módulo, si el programa llega a importarlo.
Fixes = Mapping[str, Callable[[Any], list[Change]]]


class Flood(BaseException):
    """El programa escribe sin parar."""


KINDS: dict[type[BaseException], FaultKind] = {
    ModuleNotFoundError: "package",
    RecursionError: "recursion",
    MemoryError: "memory",
    Flood: "flood",
    KeyboardInterrupt: "slow",
}


def surround(undo: ExitStack, files: Files, fixes: Fixes) -> None:
    """Hace que todo lo que se lea sea la entrada."""
    load = builtins.__import__
    pending = {"argparse": standins.argparse, **fixes}
    with files.open(0, newline="") as source:
        text = source.read()

    def load_and_fix(name: str, *args: Any, **options: Any) -> Any:
        module, package = load(name, *args, **options), name.partition(".")[0]
        spec = getattr(sys.modules.get(package), "__spec__", None)
        if package in pending and not getattr(spec, "_initializing", not spec):
            change(undo, pending.pop(package)(sys.modules[package]))
        return module

    stdin = undo.enter_context(files.open(0))
    undo.callback(os.chdir, os.getcwd())
    change(
        undo,
        [
            *files.changes(),
            *standins.aocd(text),
            (builtins, "__import__", load_and_fix),
            (sys, "argv", [FILE_NAME, INPUT_NAME]),
            (sys, "stdin", stdin),
            (sys, "__stdin__", stdin),
        ],
    )


def change(undo: ExitStack, changes: Iterable[Change]) -> None:
    """Hace los cambios, y apunta cómo deshacerlos."""
    for owner, name, value in changes:
        if not isinstance(owner, dict):
            undo.callback(setattr, owner, name, getattr(owner, name))
            setattr(owner, name, value)
            continue
        if name in owner:
            undo.callback(owner.__setitem__, name, owner[name])
        else:
            undo.callback(owner.pop, name, None)
        owner[name] = value


def fault_of(error: BaseException, file_name: str) -> Fault | None:
    """El fallo, con la última línea del programa por la que ha pasado."""
    line, step = None, error.__traceback__
    while step:
        if step.tb_frame.f_code.co_filename == file_name:
            line = step.tb_lineno
        step = step.tb_next
    name = type(error).__name__
    if isinstance(error, SystemExit):
        detail = str(error.code)
        return Fault("crash", name, detail, line) if error.code else None
    if isinstance(error, SyntaxError) and not line:
        return Fault("syntax", name, error.msg, error.lineno)
    if isinstance(error, OverflowError) and _is_32_bit_limit(str(error)):
        # Como un paquete que falta: no es un fallo del programa.
        return Fault("package", "NarrowInteger", str(error), line)
    kinds = (kind for cls, kind in KINDS.items() if isinstance(error, cls))
    return Fault(next(kinds, "crash"), name, str(error)[:2000], line)


def _is_32_bit_limit(message: str) -> bool:
    is_narrow = sys.hash_info.width < 64
    return is_narrow and ("convert to C" in message or "index-sized" in message)
