"""Una cúpula con ruido: árboles bajos en las esquinas y altos en el centro."""

from math import hypot
from random import Random


def generate(rng: Random, size: int) -> str:
    """De `size` árboles de lado."""

    def tree(x: int, y: int) -> str:
        away = hypot(2 * x + 1 - size, 2 * y + 1 - size) / size
        top = 12.1 - 6.2 * away
        low = min(max(int(top - 5.3), 0), 5)
        return str(rng.randint(low, min(int(top), 9)))

    rows = ("".join(tree(x, y) for x in range(size)) for y in range(size))
    return "\n".join(rows)
