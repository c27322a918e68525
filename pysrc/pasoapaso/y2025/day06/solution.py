"""Un problema es un rectángulo de texto: sus columnas son las filas de otro.

Calcular es lo de menos. El trabajo está en `model`, que comprueba que cada
espacio sigue en su sitio.
"""

from math import prod

from pasoapaso.y2025.day06.model import Problem, parse

__all__ = ["Problem", "parse"]


def by_rows(problem: Problem) -> list[int]:
    """Un número por fila, de arriba abajo."""
    return list(map(int, problem.rows))


def by_columns(problem: Problem) -> list[int]:
    """Un número por columna, de izquierda a derecha."""
    columns = map("".join, zip(*problem.rows, strict=True))
    return [int(column.replace(" ", "")) for column in columns]


def result(problem: Problem, numbers: list[int]) -> int:
    """Lo que da el signo del problema con esos números."""
    return sum(numbers) if problem.sign == "+" else prod(numbers)


def part1(problems: list[Problem]) -> int:
    """La suma de los resultados, leyendo por filas."""
    return sum(result(problem, by_rows(problem)) for problem in problems)


def part2(problems: list[Problem]) -> int:
    """La suma de los resultados, leyendo por columnas."""
    return sum(result(problem, by_columns(problem)) for problem in problems)
