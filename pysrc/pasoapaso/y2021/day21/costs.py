"""Lo que cuesta el enfoque que junta a los dos jugadores."""

from pasoapaso.limits import afford
from pasoapaso.y2021.day21.solution import Starts


def program(starts: Starts, *, target: int) -> None:
    """Tantos turnos como puntos, y en cada uno, su cuadrado en situaciones."""
    afford("Seguir a los dos jugadores a la vez", operations=1000 * target**3)
