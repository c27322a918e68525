"""`--probar` y `--orden`: de las opciones de la orden al informe."""

import signal
import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from importlib.util import decode_source
from pathlib import Path

from pasoapaso.catalog import Puzzle
from pasoapaso.errors import UsageError
from pasoapaso.terminal import cause, read_input
from pasoapaso.workshop import messages
from pasoapaso.workshop.adapting import Adapted, adapt
from pasoapaso.workshop.cases import Case
from pasoapaso.workshop.command import script
from pasoapaso.workshop.command.order import Order
from pasoapaso.workshop.command.processes import scratch
from pasoapaso.workshop.command.showing import Status
from pasoapaso.workshop.exam import Exam
from pasoapaso.workshop.report import Json
from pasoapaso.workshop.runs import Program, Python, Run
from pasoapaso.workshop.values import is_number, values

GLIMPSE_SECONDS = 1.0


@contextmanager
def prepared(puzzle: Puzzle, options: Namespace) -> Iterator[Adapted]:
    """El programa del lector, listo para probarlo, y su entrada si la hay."""
    source = None if options.probar is None else _source(options.probar)
    text = None if options.file is None else read_input(options.file)
    with ExitStack() as undo:
        # Con la señal sin más, no llegaríamos a recoger.
        for name in {"SIGTERM", "SIGHUP"} & signal.Signals.__members__.keys():
            number = signal.Signals[name]
            before = signal.signal(number, lambda n, _: sys.exit(128 + n))
            undo.callback(signal.signal, number, before)
        if source is None:
            folder = undo.enter_context(scratch())
            yield Adapted(Order(puzzle, options.orden, folder, text), text)
        else:
            yield adapt(puzzle, source, _python(options.probar), text)


def examine(puzzle: Puzzle, adapted: Adapted, options: Namespace) -> Json:
    """El informe, con sus frases."""
    parts = [] if options.parte is None else [options.parte]
    program, text, status = adapted.program, adapted.text, Status()
    if parts and puzzle.long_parts and options.parte not in puzzle.long_parts:
        program = partial(_without_waiting, puzzle, options.parte, program)
    exam = Exam(
        puzzle,
        status.counting(program),
        _python("programa.py"),
        parts=parts,
        seconds=options.segundos or 0,
        on_news=status.note,
    )
    with status.visible():
        found = exam.on_ours() if text is None else exam.on_theirs(text)
    told = messages.told(found)
    if adapted.line and options.file is None:
        told["notes"].append(
            f"Tu entrada es la que hay pegada en la línea {adapted.line}."
        )
    return told


def _source(name: str) -> str:
    try:
        return decode_source(Path(name).read_bytes())
    except OSError as error:
        raise UsageError(f"no puedo leer «{name}»: {cause(error)}.") from None
    except (SyntaxError, UnicodeError):
        raise UsageError(
            f"«{name}» no es un programa de Python en UTF-8. Para otros "
            "lenguajes está --orden."
        ) from None


def _python(name: str) -> Python:
    return lambda source: partial(script.execute, Path(name).resolve(), source)


def _without_waiting(
    puzzle: Puzzle, part: int, program: Program, text: str, seconds: float
) -> Run:
    """Si acierta enseguida la parte corta, no espera a que acabe la larga."""
    run = program(text, min(seconds, GLIMPSE_SECONDS))
    if not (run.fault and run.fault.kind == "slow"):
        return run
    expected = Case(puzzle, text).answer(part) or ""
    said = values(run.output, is_number(expected))
    if any(value.text == expected and not value.is_noise for value in said):
        return run._replace(fault=None)
    return program(text, seconds) if seconds > GLIMPSE_SECONDS else run
