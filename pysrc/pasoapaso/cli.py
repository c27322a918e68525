"""La orden `pasoapaso`: resuelve, prueba programas e inventa entradas."""

import io
import json
import os
import sys
from argparse import Namespace
from collections.abc import Sequence
from typing import Any

from pasoapaso import arguments, caveats, runner
from pasoapaso.catalog import Answer, Params, Puzzle, find, puzzles
from pasoapaso.errors import InputError, NoSolution, UsageError
from pasoapaso.review import Review, review
from pasoapaso.spanish import listing, number
from pasoapaso.terminal import cause, progress_bar, read_input, warn

Json = dict[str, Any]

OK, FAILED, BAD_USAGE = 0, 1, 2
# Los que daría el intérprete de órdenes: 128 más el número de la señal.
INTERRUPTED, BROKEN_PIPE = 130, 141


def main(argv: Sequence[str] | None = None) -> int:
    """Hace lo que piden los argumentos y devuelve el código de salida."""
    sys.set_int_max_str_digits(0)
    if isinstance(sys.stdout, io.TextIOWrapper):
        # Línea a línea: la parte 1 se ve mientras la 2 se calcula.
        sys.stdout.reconfigure(errors="replace", line_buffering=True)
    try:
        return _run(argv)
    except UsageError as error:
        warn(f"{error}\nTienes la ayuda en «pasoapaso --help».")
        return BAD_USAGE
    except KeyboardInterrupt:
        warn("Interrumpido.")
        return INTERRUPTED
    except OSError as error:
        # Si no, Python volvería a intentar escribir al salir, y a quejarse.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):
            return BROKEN_PIPE
        warn(f"No puedo escribir el resultado: {cause(error)}.")
        return FAILED
    except Exception as error:
        warn(_failure(error)["message"])
        return FAILED


def _run(argv: Sequence[str] | None) -> int:
    try:
        options = arguments.parse(argv)
    except SystemExit:
        # argparse ha escrito la ayuda o la versión, y se calla si no pudo.
        print(end="", flush=True)
        return OK
    if options.dias:
        _list_days(options.year, options.json)
    elif options.programa:
        # En bytes: Python lee los programas en UTF-8, sea cual sea la consola.
        program = find(options.year, options.day).program
        sys.stdout.buffer.write(program.encode())
        sys.stdout.flush()
    elif options.generar:
        seed = 1 if options.semilla is None else options.semilla
        text = runner.generate(options.year, options.day, seed, options.tamano)
        print(text, end="")
    elif options.probar is not None or options.orden is not None:
        return _test(find(options.year, options.day), options)
    else:
        return _solve(find(options.year, options.day), options)
    return OK


def _solve(puzzle: Puzzle, options: Namespace) -> int:
    # Antes de leer: nadie quiere pegar su entrada para oír que sobra un -p.
    plan = _plan(puzzle, options.parte, options.params)
    text = read_input(options.file)
    refusal = _refusal(puzzle, text)
    results = []
    with caveats.collecting() as said:
        for part, params in plan.items():
            outcome = refusal or _attempt(puzzle, part, text, params)
            results.append({"part": part, "params": params} | outcome)
            if not (options.json or refusal):
                _show(part, outcome, labelled=options.parte is None)
    if refusal and not options.json:
        warn(refusal["error"]["message"])
    _conclude(puzzle, text, {"parts": results}, said, options.json)
    return FAILED if any("error" in result for result in results) else OK


def _test(puzzle: Puzzle, options: Namespace) -> int:
    # Aquí, para que quien solo resuelve no espere a que cargue el taller.
    from pasoapaso.workshop.command import showing, testing

    parts = _plan(puzzle, options.parte, {})
    with testing.prepared(puzzle, options) as adapted:
        try:
            found = testing.examine(puzzle, adapted, options)
        except UsageError:
            raise
        except (InputError, NoSolution) as error:
            refusal = {"error": _failure(error)}
            found = {"parts": [{"part": part} | refusal for part in parts]}
            if not options.json:
                warn(error)
        else:
            if not options.json:
                print(showing.shown(puzzle, found))
    _conclude(puzzle, adapted.text, found, [], options.json)
    verdicts = {entry.get("verdict") for entry in found["parts"]}
    return OK if verdicts == {"right"} else FAILED


def _conclude(
    puzzle: Puzzle,
    text: str | None,
    found: Json,
    said: list[str],
    as_json: bool,
) -> None:
    """El informe en JSON, si se pide, y lo que haya que avisar del texto."""
    seen = Review(True, []) if text is None else review(puzzle, text)
    owner, warnings = seen.other_day, seen.warnings + said
    if as_json:
        day = {"year": puzzle.year, "day": puzzle.day}
        other = owner and {"year": owner.year, "day": owner.day}
        notices = {"other_day": other, "warnings": warnings}
        print(json.dumps(day | found | notices))
    for warning in warnings:
        warn(f"Aviso: {warning}")
    if owner:
        warn(
            f"Esta entrada parece de {owner.slug}, «{owner.title}». Prueba "
            f"con «pasoapaso {owner.year} {owner.day}»."
        )


def _plan(puzzle: Puzzle, only: int | None, given: Params) -> dict[int, Params]:
    """Las partes que hay que resolver, cada una con sus parámetros."""
    if only is not None:
        return {only: runner.resolve(puzzle, only, given)}
    for name in given:
        if name not in puzzle.params:
            names = listing(puzzle.params)
            known = f"solo tiene {names}" if names else "no tiene ninguno"
            raise UsageError(
                f"{puzzle.slug} no tiene el parámetro «{name}» ({known})."
            )
    return {
        part: runner.resolve(puzzle, part, puzzle.params_for(part, given))
        for part in puzzle.parts
    }


def _refusal(puzzle: Puzzle, text: str) -> Json | None:
    """El error, si el texto no sirve para ninguna parte."""
    try:
        runner.read(puzzle, text)
    except Exception as error:
        return {"error": _failure(error)}
    return None


def _attempt(puzzle: Puzzle, part: int, text: str, params: Params) -> Json:
    """La respuesta o el error: pase lo que pase, la otra parte se intenta."""
    answer: Answer
    try:
        with progress_bar(f"Parte {part}"):
            answer = runner.solve(puzzle.year, puzzle.day, part, text, **params)
    except Exception as error:
        return {"error": _failure(error)}
    # Como texto: muchos lectores de JSON redondean los enteros grandes.
    return {"answer": str(answer)}


def _failure(error: Exception) -> Json:
    if isinstance(error, InputError):
        place = {"line": error.line, "column": error.column}
        return {"kind": "input", "message": str(error), **place}
    if isinstance(error, NoSolution):
        return {"kind": "unsolvable", "message": str(error)}
    if isinstance(error, MemoryError):
        return {"kind": "internal", "message": "Se ha agotado la memoria."}
    message = f"Esto es un fallo nuestro, no de tu entrada: {error!r}."
    return {"kind": "internal", "message": message}


def _show(part: int, outcome: Json, labelled: bool) -> None:
    if "error" in outcome:
        warn(f"Parte {part}: {outcome['error']['message']}")
    elif labelled:
        # Un dibujo de varias líneas empieza en la suya, para no torcerse.
        gap = "\n" if "\n" in outcome["answer"] else " "
        print(f"Parte {part}:{gap}{outcome['answer']}")
    else:
        print(outcome["answer"])


def _list_days(year: int | None, as_json: bool) -> None:
    days = [puzzle for puzzle in puzzles() if year in (None, puzzle.year)]
    if not days:
        raise UsageError(f"no tenemos ningún día de {year}.")
    if as_json:
        print(json.dumps([_summary(puzzle) for puzzle in days]))
        return
    for puzzle in days:
        print(f"{puzzle.year} {puzzle.day:2}  {puzzle.title}")
        for name, (label, low, high) in puzzle.params.items():
            print(
                f"{'':11}-p {name}: {label}, de {number(low)} a {number(high)}"
            )


def _summary(puzzle: Puzzle) -> Json:
    sizes = puzzle.sizes
    return {
        "year": puzzle.year,
        "day": puzzle.day,
        "title": puzzle.title,
        "params": {name: p._asdict() for name, p in puzzle.params.items()},
        "sizes": {
            "unit": sizes.unit,
            "min": sizes.min,
            "real": sizes.real,
            "max": sizes.tenfold,
        },
    }
