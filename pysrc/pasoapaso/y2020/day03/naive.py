"""Copiar cada fila tantas veces como haga falta para llegar al trineo."""

from pasoapaso import progress
from pasoapaso.limits import afford
from pasoapaso.y2020.day03.solution import Forest


def part1(forest: Forest, *, right: int = 3, down: int = 1) -> int:
    """Los choques de una bajada."""
    afford("Copiar el bosque", operations=len(forest) ** 2 * right // 100)
    x = trees = 0
    for row in progress.track(forest[::down]):
        while len(row) <= x:
            row += row
        trees += row[x] == "#"
        x += right
    return trees


def part2(forest: Forest) -> int:
    """El producto de los choques de las cinco bajadas."""
    product = part1(forest, right=1, down=2)
    for right in 1, 3, 5, 7:
        product *= part1(forest, right=right)
    return product
