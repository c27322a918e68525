"""El camino de toda llamada: parámetros, limpieza, lectura y cálculo."""

from collections.abc import Callable
from typing import Any

from pasoapaso import gate
from pasoapaso.catalog import Answer, Params, Puzzle, find
from pasoapaso.errors import InputError, UsageError
from pasoapaso.estimates import foresee
from pasoapaso.spanish import listing, number

MAX_SEED = 2**32 - 1


def solve(year: int, day: int, part: int, text: str, **params: int) -> Answer:
    """La respuesta de una parte para la entrada `text`.

    Lanza `InputError` si la entrada o los parámetros no valen, y `NoSolution`
    si valen pero la pregunta no tiene respuesta.
    """
    _check_integers(year, day, part)
    puzzle = find(year, day)
    params = resolve(puzzle, part, params)

    def run(model: Any) -> Any:
        foresee(puzzle, part, model, params)
        return puzzle.part(part)(model, **params)

    # Una parte también puede señalar una línea que solo ella rechaza.
    answer: Answer = _located(puzzle, text, run)
    return answer


def generate(
    year: int, day: int, seed: int = 1, size: int | None = None
) -> str:
    """Una entrada inventada: la misma para cada semilla y tamaño.

    Sin `size`, es tan grande como las de verdad.
    """
    # Aquí, para que la primera respuesta del navegador no lo espere.
    from random import Random

    _check_integers(year, day)
    puzzle = find(year, day)
    sizes = puzzle.sizes
    size = sizes.real if size is None else size
    _check_range("la semilla", seed, 0, MAX_SEED)
    _check_range(f"el tamaño ({sizes.unit})", size, sizes.min, sizes.tenfold)
    text: str = puzzle.module("generate").generate(Random(seed), size)
    return text.rstrip("\n") + "\n"


def read(puzzle: Puzzle, text: str) -> Any:
    """El modelo que el `parse` del día saca del texto, una vez limpio."""
    return _located(puzzle, text, lambda model: model)


def resolve(puzzle: Puzzle, part: int, params: Params) -> Params:
    """Los parámetros de la parte: los del enunciado, salvo los que se den."""
    defaults = puzzle.defaults(part)
    for name, value in params.items():
        if name not in defaults:
            known = f"solo {listing(defaults)}" if defaults else "ninguno"
            raise UsageError(
                f"la parte {part} de {puzzle.slug} no tiene el parámetro "
                f"«{name}» (tiene {known})."
            )
        label, low, high = puzzle.params[name]
        _check_range(f"«{name}» ({label.lower()})", value, low, high)
    return defaults | params


def _located(puzzle: Puzzle, text: str, use: Callable[[Any], Any]) -> Any:
    """Lo que `use` saca del modelo. Los errores señalan el texto pegado."""
    cleaned = gate.clean(text, puzzle.case, puzzle.keep)
    try:
        return use(puzzle.module("solution").parse(cleaned.text))
    except InputError as error:
        cleaned.relocate(error)
        raise


def _check_integers(*values: object) -> None:
    # Rellenado con ceros, el día "1" acabaría siendo el "10".
    if any(type(value) is not int for value in values):
        raise UsageError("el año, el día y la parte deben ser números enteros.")


def _check_range(name: str, value: object, low: int, high: int) -> None:
    if type(value) is not int or not low <= value <= high:
        raise UsageError(
            f"{name} debe ser un número entero entre {number(low)} y "
            f"{number(high)}."
        )
