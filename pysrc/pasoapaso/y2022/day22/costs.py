"""Lo que cuesta el paseo si no hay muros que lo acorten."""

from pasoapaso.limits import afford
from pasoapaso.spanish import number
from pasoapaso.y2022.day22.model import Notes


def part1(notes: Notes) -> None:
    """Se paga por paso, y más si cruza un borde."""
    steps = sum(map(int, filter(str.isdigit, notes.orders)))
    afford(f"Dar {number(steps)} pasos", operations=4 * steps)


part2 = part1
