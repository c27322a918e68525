"""Lo que ocupa darle a cada árbol una copia de su fila y de su columna."""

from pasoapaso.limits import afford
from pasoapaso.y2022.day08.solution import Forest


def program(forest: Forest) -> None:
    """Ocho bytes por altura copiada, y unos cuatrocientos en listas."""
    trees, width = len(forest.heights), forest.width
    memory = trees * (400 + 8 * (width + trees // width))
    afford("Copiar las cuatro vistas de cada árbol", memory=memory)
