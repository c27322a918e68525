"""Lo que cuesta probar todas las entradas, de una manera y de la otra."""

from pasoapaso.limits import afford
from pasoapaso.y2023.day16.solution import ARMS, Cave


def part2(cave: Cave) -> None:
    """En el peor caso, cada divisor guarda su propio tablero de bits."""
    splitters, size = sum(map(cave.cells.count, ARMS)), len(cave.cells)
    afford(
        "Averiguar qué alumbra cada divisor y cada entrada",
        operations=(splitters + len(cave.entries())) * size // 400,
        memory=splitters * (size // 7 + 600),
    )


def program(cave: Cave) -> None:
    """Una búsqueda por entrada, y la mitad recorren casi todo el tablero."""
    work = 2 * len(cave.entries()) * len(cave.cells)
    afford("Una búsqueda por entrada", operations=work)
