"""Lo que cuesta mejorar la imagen."""

from math import prod

from pasoapaso.limits import afford
from pasoapaso.y2021.day20.solution import Photo, extent


def part1(photo: Photo, *, steps: int) -> None:
    """Se paga por píxel y por paso."""
    area = prod(extent(photo, steps))
    afford(
        "Mejorar esta imagen", operations=area * steps // 6, memory=12 * area
    )


part2 = part1


def rolling(photo: Photo, *, steps: int) -> None:
    """Lo mismo, con una vuelta de bucle por píxel."""
    area = prod(extent(photo, steps))
    afford("Deslizar la ventana", operations=2 * area * steps, memory=3 * area)
