"""Lo que se lee en la hoja doblada."""

from collections.abc import Set

from pasoapaso import letters
from pasoapaso.errors import NoSolution
from pasoapaso.spanish import number

LARGEST = 200  # Un dibujo con más filas o columnas ya no se puede leer.


def message(dots: Set[tuple[int, int]]) -> str:
    """Las letras o el dibujo, salvo que nadie pudiera leerlo."""
    xs, ys = zip(*dots, strict=True)
    width, height = max(xs) - min(xs) + 1, max(ys) - min(ys) + 1
    if max(width, height) > LARGEST:
        raise NoSolution(
            f"Tras el último pliegue, los puntos aún ocupan {number(width)} × "
            f"{number(height)} casillas: demasiadas para leer nada. ¿Faltan "
            "pliegues al final de la entrada?"
        )
    return letters.message(dots)
