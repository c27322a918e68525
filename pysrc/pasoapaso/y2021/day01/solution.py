"""Dos ventanas seguidas lo comparten todo, salvo un número cada una.

Para saber cuál suma más no hay que sumar: basta comparar esos dos.
"""

from pasoapaso import parsing


def parse(text: str) -> list[int]:
    """Una profundidad por línea."""
    return [line.integer() for line in parsing.lines(text)]


def increases(depths: list[int], gap: int) -> list[bool]:
    """Si cada medida supera a la que está `gap` puestos antes."""
    pairs = zip(depths, depths[gap:], strict=False)
    return [after > before for before, after in pairs]


def part1(depths: list[int]) -> int:
    """Cuántas medidas son mayores que la anterior."""
    return sum(increases(depths, gap=1))


def part2(depths: list[int], *, window: int = 3) -> int:
    """Cuántas ventanas suman más que la anterior."""
    return sum(increases(depths, gap=window))
