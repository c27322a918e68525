"""Lo que ocupa el enfoque del diccionario."""

from pasoapaso.limits import afford
from pasoapaso.y2020.day15.solution import Start


def program(start: Start, *, turns: int) -> None:
    """Uno de cada ocho turnos estrena una entrada, que pasa de cien bytes."""
    afford("El diccionario", memory=15 * turns)
