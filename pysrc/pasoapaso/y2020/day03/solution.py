"""El bosque se repite hacia la derecha, pero no hace falta copiarlo.

El resto de dividir una columna entre el ancho dice cuál es en el original.
"""

from collections.abc import Iterator
from math import prod

from pasoapaso import parsing

Forest = list[str]
Slope = tuple[int, int]  # Cuánto se avanza a la derecha y cuánto se baja.
TREE = "#"


def parse(text: str) -> Forest:
    """Las filas del mapa, si es un rectángulo con la salida despejada."""
    lines = parsing.lines(text)
    forest = parsing.grid(lines, "." + TREE)
    if forest[0][0] == TREE:
        raise lines[0].error(
            "el trineo sale de esta casilla, y en ella no puede haber un "
            "árbol. ¿Falta el principio del mapa?",
            column=1,
        )
    return forest


def descent(forest: Forest, slope: Slope) -> Iterator[tuple[int, int]]:
    """La columna y la fila del mapa en las que cae cada salto."""
    right, down = slope
    width, height = len(forest[0]), len(forest)
    for jump, y in enumerate(range(0, height, down)):
        yield jump * right % width, y


def crashes(forest: Forest, slope: Slope) -> int:
    """En cuántos árboles caemos bajando con esa pendiente."""
    return sum(forest[y][x] == TREE for x, y in descent(forest, slope))


SLOPES = [(1, 1), (3, 1), (5, 1), (7, 1), (1, 2)]


def part1(forest: Forest, *, right: int = 3, down: int = 1) -> int:
    """Los choques de una bajada."""
    return crashes(forest, (right, down))


def part2(forest: Forest) -> int:
    """El producto de los choques de las cinco bajadas."""
    return prod(crashes(forest, slope) for slope in SLOPES)
