"""Lo que cuesta sumar todas las parejas."""

from pasoapaso.limits import afford
from pasoapaso.spanish import count
from pasoapaso.y2021.day18.solution import Number

FULLEST = 16 * 9  # Lo más que suman las hojas de un número reducido.


def part2(numbers: list[Number]) -> None:
    """Medido: reducir cuesta como el cuadrado de lo que suman las hojas."""
    loads = [min(sum(v for v, _ in number), FULLEST) for number in numbers]
    row = sum(load**2 for load in loads) // 15
    row += sum(10 + 4 * len(number) for number in numbers)
    work = f"Sumar {count(len(numbers), 'número')} de dos en dos"
    afford(work, operations=len(numbers) * row)
