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

SIZE_UNITS = {"MB": 1, "GB": 10**3, "TB": 10**6}
TIME_UNITS = {"minutos": 1, "días": 24 * 60, "años": 365 * 24 * 60}


def afford(work: str, *, operations: int = 0, memory: int = 0) -> None:
    """Rechaza un trabajo de más de un minuto o de demasiados bytes."""
    if memory > MAX_MEMORY:
        needed = _rounded(memory // MEGABYTE, SIZE_UNITS)
        raise TooLarge(
            f"{work} necesitaría {needed} de memoria, y el límite son "
            f"{MAX_MEMORY // MEGABYTE} MB."
        )
    if operations > OPERATIONS_PER_MINUTE:
        needed = _rounded(operations // OPERATIONS_PER_MINUTE + 1, TIME_UNITS)
        raise TooLarge(
            f"{work} llevaría {needed}, y el límite es de un minuto."
        )


def _rounded(amount: int, units: dict[str, int]) -> str:
    """La cantidad en la mayor unidad de la que llena al menos dos."""
    unit = [name for name, size in units.items() if amount >= 2 * size][-1]
    return f"unos {number(amount // units[unit])} {unit}"
