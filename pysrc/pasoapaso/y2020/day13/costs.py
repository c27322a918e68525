"""Lo que cuesta el enfoque lento."""

from pasoapaso.limits import afford
from pasoapaso.y2020.day13.solution import Notes


def stepping(notes: Notes) -> None:
    """Cada autobús puede pedir tantos saltos como su periodo."""
    jumps = sum(bus.period for bus in notes.buses)
    afford("Dar los saltos", operations=jumps * (2 + len(notes.buses) // 20))
