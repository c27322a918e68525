"""Lo que cuesta, en el peor caso, saber quién tira a quién."""

from pasoapaso.limits import afford
from pasoapaso.spanish import number
from pasoapaso.y2023.day22.program import Brick


def part2(bricks: list[Brick]) -> None:
    """Buscar un antepasado común puede llevar hasta el suelo."""
    work = f"Derribar una torre de {number(len(bricks))} ladrillos"
    afford(work, operations=len(bricks) ** 2 // 2)


program = part2
