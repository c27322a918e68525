"""Una ciudad barata en las esquinas y cara en el centro, con ruido."""

from math import hypot
from random import Random

# Las cifras que salen en cada anillo, del centro hacia fuera.
RINGS = (
    "789",
    "6789",
    "56789",
    "45678",
    "34567",
    "23456",
    "12345",
    "1234",
    "123",
)


def generate(rng: Random, size: int) -> str:
    """Un cuadrado de `size` casillas de lado."""
    middle = (size - 1) / 2

    def digit(x: int, y: int) -> str:
        reach = hypot(x - middle, y - middle) / hypot(middle, middle)
        return rng.choice(RINGS[int(reach * (len(RINGS) - 0.5))])

    return "\n".join(
        "".join(digit(x, y) for x in range(size)) for y in range(size)
    )
