"""Hasta dónde llegamos. Lo que se ve venir lo rechaza `afford` antes de
empezar; lo que no, lo para un `Meter`. Los dos cuentan: ninguno mira el reloj.
"""

from collections.abc import Iterable, Iterator
from typing import TypeVar

from pasoapaso import progress
from pasoapaso.errors import TooLarge
from pasoapaso.spanish import number

T = TypeVar("T")

MAX_CHARACTERS = 2_000_000
MAX_DIGITS = 100
# Pyodide se cae, sin excepción que atrapar, con unas 275 llamadas anidadas.
MAX_DEPTH = 100

# Una operación es una vuelta de un bucle sencillo de Python.
OPERATIONS_PER_MINUTE = 400_000_000
# Unos segundos: lo que esperamos a un bucle que quizá no acabe nunca.
PATIENCE = OPERATIONS_PER_MINUTE // 10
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


class Meter:
    """Cuenta el trabajo de un bucle imprevisible y avisa de su avance.

    Al pasar de `budget` se rinde con el motivo `refusal`. `usual` es lo que
    gasta una entrada corriente, en la misma unidad, que elige quien lo usa.
    """

    def __init__(self, refusal: str, *, budget: int, usual: int = 0) -> None:
        self.refusal, self.budget, self.usual = refusal, budget, usual or budget
        self.spent = self._due = 0

    def spend(self, work: int = 1) -> None:
        """Apunta ese trabajo."""
        self.spent += work
        if self.spent > self._due:
            self._check()

    def watch(self, items: Iterable[T], each: int = 1) -> Iterator[T]:
        """Los mismos elementos, apuntando `each` por cada uno."""
        for item in items:
            self.spent += each
            if self.spent > self._due:
                self._check()
            yield item

    def _check(self) -> None:
        if self.spent > self.budget:
            raise TooLarge(self.refusal)
        stride = min(self.usual // 12, self.budget // 256)
        self._due = min(self.spent + stride, self.budget)
        # Si dura más de lo corriente, la barra se frena sin llegar al final.
        total = max(self.usual, self.spent + self.usual // 4 + 1)
        progress.report(self.spent, total)


def _rounded(amount: int, units: dict[str, int]) -> str:
    """La cantidad en la mayor unidad de la que llena al menos dos."""
    unit = [name for name, size in units.items() if amount >= 2 * size][-1]
    return f"unos {number(amount // units[unit])} {unit}"
