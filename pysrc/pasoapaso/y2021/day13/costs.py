"""Lo que cuesta doblar la hoja."""

from pasoapaso.limits import afford
from pasoapaso.y2021.day13.solution import Sheet


def part2(sheet: Sheet) -> None:
    """Cada pliegue recorre todos los puntos."""
    work = 4 * len(sheet.dots) * len(sheet.creases)
    afford("Doblar esta hoja", operations=work)
