"""Hasta dónde llegamos: lo que pasa de aquí se rechaza antes de empezar."""

from pasoapaso.errors import TooLarge
from pasoapaso.spanish import number

MAX_CHARACTERS = 2_000_000
MAX_DIGITS = 100
# Pyodide se cae, sin excepción que atrapar, con unas 275 llamadas anidadas.
MAX_DEPTH = 100

# Una operación es una vuelta de un bucle sencillo de Python.
OPERATIONS_PER_MINUTE = 400_000_000
MEGABYTE = 1_000_000
MAX_MEMORY = 400 * MEGABYTE


def afford(work: str, *, operations: int = 0, memory: int = 0) -> None:
    """Rechaza un trabajo de más de un minuto o de demasiados bytes."""
    if memory > MAX_MEMORY:
        raise TooLarge(
            f"{work} necesitaría unos {number(memory // MEGABYTE)} MB de "
            f"memoria, y el límite son {MAX_MEMORY // MEGABYTE} MB."
        )
    if operations > OPERATIONS_PER_MINUTE:
        minutes = operations // OPERATIONS_PER_MINUTE + 1
        raise TooLarge(
            f"{work} llevaría unos {number(minutes)} minutos, y el límite es "
            "de un minuto."
        )
