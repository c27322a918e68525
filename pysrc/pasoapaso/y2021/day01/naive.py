"""Sumar cada ventana entera, y comparar las sumas."""

from itertools import pairwise


def count_increases(values: list[int]) -> int:
    """Cuántos valores son mayores que el anterior."""
    return sum(after > before for before, after in pairwise(values))


def window_sums(depths: list[int], window: int) -> list[int]:
    """La suma de cada tramo de `window` medidas seguidas."""
    starts = range(len(depths) - window + 1)
    return [sum(depths[start : start + window]) for start in starts]


def part1(depths: list[int]) -> int:
    """Cuántas medidas son mayores que la anterior."""
    return count_increases(depths)


def part2(depths: list[int], *, window: int = 3) -> int:
    """Cuántas ventanas suman más que la anterior."""
    return count_increases(window_sums(depths, window))
