"""Hojas de cuatro filas, con cada problema arrimado a un lado."""

from random import Random

ROWS = 4


def generate(rng: Random, size: int) -> str:
    """`size` problemas de dos a cuatro cifras de ancho."""
    widths = rng.choices([2, 3, 4], weights=[5, 4, 3], k=size)
    return side_by_side([problem(rng, width) for width in widths])


def problem(rng: Random, width: int) -> list[str]:
    """Sus líneas. Los números van por largo: ninguna columna tiene huecos."""
    lengths = [width, *(rng.randint(1, width) for _ in range(ROWS - 1))]
    lengths.sort(reverse=rng.random() < 0.5)
    justify = rng.choice([str.ljust, str.rjust])
    numbers = ["".join(rng.choices("123456789", k=n)) for n in lengths]
    sign = "+" if width == 4 else rng.choice("+**")
    return [*(justify(number, width) for number in numbers), sign.ljust(width)]


def side_by_side(problems: list[list[str]]) -> str:
    """La hoja, con una columna en blanco entre cada dos problemas."""
    return "\n".join(map(" ".join, zip(*problems, strict=True)))
